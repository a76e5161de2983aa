import type { Features, Morphology, ParadigmShape, Upos, Word } from '@kelma/core/plugin';
import { adjectiveClass } from '../lexicon/adjectives.ts';
import { PERSONAL_PRONOUNS } from '../lexicon/pronouns.ts';
import type { EnglishOptions } from '../options.ts';
import { britishLemma, britishVerbForm } from './british.ts';
import { chosenForm } from './chosen.ts';
import { inflectDegree } from './degrees.ts';
import { inflectName, inflectNoun } from './nouns.ts';
import { numbers } from './numbers.ts';
import { inflectPronoun } from './pronouns.ts';
import { abbreviationOf, variants } from './variants.ts';
import { inflectVerb } from './verbs.ts';

function inflect(word: Word, lemma: string = word.lemma): string {
  const abbreviation = word.source && abbreviationOf(word);
  if (abbreviation) return abbreviation;
  const chosen = word.inflection && chosenForm(word, lemma);
  if (chosen) return chosen;
  switch (word.upos) {
    case 'NOUN':
      return inflectNoun(word, lemma);
    case 'VERB':
    case 'AUX':
      return inflectVerb(word, lemma);
    case 'DET':
    case 'PRON':
      return inflectPronoun(word);
    case 'ADJ':
    case 'ADV':
      return inflectDegree(word, lemma);
    case 'PROPN':
      return inflectName(word);
    default:
      return lemma;
  }
}

function inflectBritish(word: Word): string {
  const isVerb = word.upos === 'VERB';
  if (!isVerb && word.upos !== 'NOUN' && word.upos !== 'ADJ' && word.upos !== 'ADV') return inflect(word);
  const lemma = britishLemma(word.lemma, isVerb);
  return isVerb ? britishVerbForm(inflect(word, lemma), lemma) : inflect(word, lemma);
}

const DEGREES: Features[] = [{ Degree: 'Pos' }, { Degree: 'Cmp' }, { Degree: 'Sup' }];

const finite = (Tense: string): Features[] => [
  { VerbForm: 'Fin', Tense, Person: '1', Number: 'Sing' },
  { VerbForm: 'Fin', Tense, Person: '3', Number: 'Sing' },
  { VerbForm: 'Fin', Tense, Number: 'Plur' },
];

const CELLS: Partial<Record<Upos, Features[]>> = {
  NOUN: [{ Number: 'Sing' }, { Number: 'Plur' }],
  VERB: [
    { VerbForm: 'Inf' },
    ...finite('Pres'),
    ...finite('Past'),
    { VerbForm: 'Part', Tense: 'Pres' },
    { VerbForm: 'Part', Tense: 'Past' },
  ],
  ADJ: DEGREES,
  ADV: DEGREES,
  PRON: [{ Case: 'Nom' }, { Case: 'Acc' }, { Poss: 'Yes' }, { Reflex: 'Yes' }],
};

/** The lexicon has no list of regular words, and nearly any English noun can be a verb. */
function likelyTags(lemma: string): Upos[] {
  if (PERSONAL_PRONOUNS.has(lemma)) return ['PRON'];
  if (lemma === 'be') return ['VERB'];
  if (/^[a-z]/.test(lemma) && (adjectiveClass(lemma) || /..(?:ous|ful|less|[ai]ble)$/.test(lemma))) return ['ADJ'];
  return ['NOUN', 'VERB'];
}

function paradigms(lemma: string, only?: Upos): ParadigmShape[] {
  return (only ? [only] : likelyTags(lemma)).map((upos) => ({ upos, cells: CELLS[upos] ?? [{}] }));
}

export function morphology({ spelling }: EnglishOptions): Morphology {
  const isBritish = spelling === 'british';
  return {
    inflect: isBritish ? inflectBritish : inflect,
    numbers: numbers(isBritish),
    paradigms,
    variants,
  };
}
