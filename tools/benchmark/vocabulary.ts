import { seededRandom, shuffled } from '@kelma/learn';
import { readData } from '../data.ts';

/** The small words of the ten sentences. */
export interface FunctionWords {
  readonly in: string;
  readonly with: string;
  readonly can: string;
  readonly say: string;
}

/** Each call draws a word afresh. */
export interface Vocabulary extends FunctionWords {
  noun(): string;
  verb(): string;
  adjective(): string;
}

const SOURCES: Readonly<Record<string, FunctionWords & { readonly lexicon: string }>> = {
  en: { lexicon: 'en/jsrealb', in: 'in', with: 'with', can: 'can', say: 'say' },
  fr: { lexicon: 'fr/lefff', in: 'dans', with: 'avec', can: 'pouvoir', say: 'dire' },
  de: { lexicon: 'de/morphy', in: 'in', with: 'mit', can: 'können', say: 'sagen' },
  'pt-BR': { lexicon: 'pt-BR/morphobr', in: 'em', with: 'com', can: 'poder', say: 'dizer' },
  mt: { lexicon: 'mt/wiktionary', in: 'fi', with: 'bi', can: "seta'", say: 'qal' },
};

/** 500 nouns, 200 verbs and 200 adjectives, picked at random from a lexicon in the data folder. */
export function vocabularyOf(tag: string): Vocabulary {
  const { lexicon, ...functionWords } = SOURCES[tag] as (typeof SOURCES)[string];
  const rows = readData(`lexicon/${lexicon}.tsv.gz`);
  const random = seededRandom(1);
  const drawFrom = (upos: string, count: number): (() => string) => {
    const lemmas = new Set(rows.match(new RegExp(`^\\p{L}{3,12}(?=\\t[^\\t]*\\t${upos}\\t)`, 'gmu')));
    // Through JSON, as a program's words arrive, and so that none is a slice of the lexicon's text.
    const words: string[] = JSON.parse(JSON.stringify(shuffled([...lemmas], random).slice(0, count)));
    return () => words[Math.floor(Math.random() * words.length)] as string;
  };
  return {
    ...functionWords,
    noun: drawFrom('NOUN', 500),
    verb: drawFrom('VERB', 200),
    adjective: drawFrom('ADJ', 200),
  };
}
