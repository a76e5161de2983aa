import { createRealiser, type Features } from '@kelma/core';
import { memoise } from '@kelma/core/plugin';
import { type Grammar, perGrammar } from '../grammar.ts';
import { STAND_IN, sampleNoun, textOf, unlessRefused } from './samples.ts';

// A written word is recognised by inflecting the lemmas that look like it, until one of them gives it.

type Tag = 'VERB' | 'ADJ';

/** A lemma, and one cell of its table. */
export interface Analysis {
  readonly lemma: string;
  readonly features: Features;
}

/** The first letter is ignored where it can change to suit the word before: Maltese *jkun* and *ikun*. */
const keyOf = (form: string): string => (form.length > 3 ? form.replace(/^[ij]/, 'i') : form).replace(/'$/, '');

const consonantsOf = (word: string): string => word.normalize('NFD').replace(/[aeiouy\p{M}]/gu, '');

/** Whether a word has the consonants of a lemma's stem in their order: *gefunden* has those of *finden*. */
function looksLike(word: string, lemma: string): boolean {
  const longer = word.length - lemma.length;
  if (longer < -4 || longer > 5 || !word.slice(0, 3).includes(lemma[0] as string)) return false;
  const letters = consonantsOf(word);
  const stem = consonantsOf(lemma.slice(0, -2));
  let at = 0;
  for (const letter of stem.length > 2 ? stem.slice(0, -1) : stem) {
    at = letters.indexOf(letter, at) + 1;
    if (at === 0) return false;
  }
  return !lemma.includes(' ');
}

const tablesOf = perGrammar((grammar) => {
  const { paradigms } = createRealiser(grammar.language, { lexicon: grammar.lexicon });
  const cellsOf = (upos: Tag) =>
    memoise((lemma) => {
      const cells = paradigms(lemma, upos).flatMap((paradigm) => paradigm.cells);
      return cells.map(({ form, features }) => ({ form, key: keyOf(form), features }));
    }, 2000);
  return { VERB: cellsOf('VERB'), ADJ: cellsOf('ADJ') };
});

function analysesAs(grammar: Grammar, upos: Tag, lemma: string, word: string): Analysis[] {
  const wanted = keyOf(word);
  return tablesOf(grammar)
    [upos](lemma)
    .filter(({ key }) => key === wanted)
    .map(({ features }) => ({ lemma, features }));
}

const analysers = perGrammar((grammar) => {
  const analyser = (upos: Tag, odd: () => readonly string[]) =>
    memoise((word) => {
      const similar = grammar.lemmas(upos).filter((lemma) => looksLike(word, lemma));
      return [...new Set([...odd(), ...similar])].flatMap((lemma) => analysesAs(grammar, upos, lemma, word));
    }, 2000);
  return {
    VERB: analyser('VERB', () => [...helpersOf(grammar), ...grammar.verbs]),
    ADJ: analyser('ADJ', () => grammar.adjectives),
  };
});

/** The analyses of a word as a verb or as an adjective. The list is empty if the lexicon lacks the word. */
export function analysesOf(grammar: Grammar, word: string, upos: Tag): readonly Analysis[] {
  return analysers(grammar)[upos](word);
}

export const isParticiple = ({ features }: Analysis): boolean => features.VerbForm === 'Part';

/** Whether the form is finite and in the third person, so that a noun can be its subject. */
export const isThirdPerson = ({ features: { VerbForm = 'Fin', Mood, Person = '3' } }: Analysis): boolean =>
  VerbForm === 'Fin' && Mood !== 'Imp' && Person === '3';

/** The lemmas that a word is a finite form of. */
export function finiteVerbsOf(grammar: Grammar, word: string): string[] {
  return [
    ...new Set(
      analysesOf(grammar, word, 'VERB')
        .filter(isThirdPerson)
        .map(({ lemma }) => lemma),
    ),
  ];
}

/** The masculine singular of a verb's participle, which is its lemma as an adjective: *mis* for *mises*. */
export function participleOf(grammar: Grammar, verb: string, word: string): string | undefined {
  const written = analysesAs(grammar, 'VERB', verb, word).find(isParticiple)?.features;
  const cells = written ? tablesOf(grammar).VERB(verb) : [];
  const isPlain = ({ Gender = 'Masc', Number: number = 'Sing', Case = 'Nom' }: Features): boolean =>
    Gender === 'Masc' && number === 'Sing' && Case === 'Nom';
  const participles = cells.filter(({ features }) => features.VerbForm === 'Part' && features.Tense === written?.Tense);
  return (participles.find(({ features }) => isPlain(features)) ?? participles[0])?.form;
}

/** The lemmas of the adjectives and participles that a word is a form of. */
export function adjectivesFor(grammar: Grammar, word: string): string[] {
  const participles = analysesOf(grammar, word, 'VERB').flatMap(
    ({ lemma }) => participleOf(grammar, lemma, word) ?? [],
  );
  return [...new Set([...analysesOf(grammar, word, 'ADJ').map(({ lemma }) => lemma), ...participles])];
}

export function isFormOf(grammar: Grammar, verb: string, word: string): boolean {
  return analysesAs(grammar, 'VERB', verb, word).length > 0;
}

/** Whether a form of a verb is among the words of a text. A negation may end it: *cannot*, *kienx*. */
export function hasFormOf(grammar: Grammar, verb: string, text: string): boolean {
  return text.split(/[ -]|'(?=\p{L})/u).some((word) => {
    const stems = [1, 2, 3].map((cut) => word.slice(0, -cut)).filter((stem) => stem.length > 2);
    return [word, ...stems].some((each) => isFormOf(grammar, verb, each));
  });
}

export const isCopula = (grammar: Grammar, word: string): boolean =>
  grammar.copulas.some((verb) => isFormOf(grammar, verb, word));

/** The auxiliary of most verbs' perfect, if the language has one. */
export const auxiliariesOf: (grammar: Grammar) => readonly string[] = perGrammar((grammar) => {
  const phrase = { type: 'clause', subject: sampleNoun('singular'), verb: STAND_IN, perfect: true } as const;
  const words = unlessRefused(() => grammar.inflect({ phrase })) ?? [];
  return words.flatMap(({ upos, lemma }) => (upos === 'AUX' ? [lemma] : []));
});

/** Copulas, modals and the auxiliary: the verbs that another verb or an adjective follows. */
export const helpersOf: (grammar: Grammar) => readonly string[] = perGrammar((grammar) => [
  ...new Set([...grammar.copulas, ...auxiliariesOf(grammar), ...grammar.modals]),
]);

const negatorsOf = perGrammar((grammar) => {
  const [plain = [], negated = []] = [false, true].map((isNegated) => {
    const phrase = {
      type: 'clause',
      subject: sampleNoun('singular'),
      verb: STAND_IN,
      negated: isNegated,
      end: 'none',
    } as const;
    return textOf(grammar, { phrase }).split(' ');
  });
  return negated.filter(
    (word) => !plain.includes(word) && !word.includes(STAND_IN) && finiteVerbsOf(grammar, word).length === 0,
  );
});

/** An adverb or a negation, which agrees with nothing. */
export function isInvariable(grammar: Grammar, word: string): boolean {
  return grammar.isAdverb(word) || grammar.adapting.get(word)?.upos === 'ADV' || negatorsOf(grammar).includes(word);
}
