import { createRealiser, type Features, type Upos } from '@kelma/core';
import { mt } from '../../../languages/mt/src/index.ts';
import {
  INDIRECT_OBJECT,
  OBJECT,
  PERSONS,
  POSSESSOR,
  suffixFeatures,
} from '../../../languages/mt/src/morphology/persons.ts';
import { consonantsOf } from './roots.ts';
import { withoutEuphony } from './text.ts';

const realiser = createRealiser(mt);

const objects = PERSONS.map((person) => suffixFeatures(OBJECT, person));
const recipients = PERSONS.map((person) => suffixFeatures(INDIRECT_OBJECT, person));
const both = objects
  .filter((object) => object[OBJECT.person] === '3')
  .flatMap((object) => recipients.map((recipient) => ({ ...object, ...recipient })));
const VERB_SUFFIXES: readonly Features[] = [...objects, ...recipients, ...both];

/** A form as it is compared: without the vowel of *l-iskola* or *ikun*, and with *à* for *a'*. */
function comparable(form: string): string {
  return withoutEuphony(form.toLowerCase().replaceAll('’', "'")).replace(/(?<=t)a'$/, 'à');
}

/** The cells of a lemma's table, and what else the plugin inflects it for. */
function formsOf(lemma: string, upos: Upos): string[] {
  const { cells } = realiser.paradigms(lemma, upos)[0] ?? { cells: [] };
  const forms = cells.map(({ form }) => form);
  const inflect = (features: Features): string => realiser.inflect(lemma, upos, features);
  if (upos === 'VERB') {
    const active = [{}, { Gender: 'Fem' }, { Number: 'Plur' }].map((cell) =>
      inflect({ ...cell, VerbForm: 'Part', Voice: 'Act' }),
    );
    return [...forms, ...active];
  }
  if (upos !== 'NOUN') return forms;
  const possessed = PERSONS.flatMap((person) =>
    ['Sing', 'Plur'].map((number) => inflect({ Number: number, ...suffixFeatures(POSSESSOR, person) })),
  );
  return [...forms, inflect({ Definite: 'Cons' }), inflect({ Gender: 'Fem' }), ...possessed];
}

/** A verb's forms with pronouns, of which there are some 1,500. */
function suffixedForms(lemma: string): string[] {
  const finite = (realiser.paradigms(lemma, 'VERB')[0]?.cells ?? []).filter(({ features }) => !features.VerbForm);
  return finite.flatMap(({ features }) =>
    VERB_SUFFIXES.map((suffixes) => realiser.inflect(lemma, 'VERB', { ...features, ...suffixes })),
  );
}

export type Lemmas = Readonly<Record<'NOUN' | 'VERB' | 'ADJ', readonly string[]>>;

/** Which of some words the lemmas generate, each under its own tag. A participle may be tagged as an adjective. */
export function generated(lemmas: Lemmas, words: readonly (readonly [form: string, upos: string])[]): boolean[] {
  const all = (upos: keyof Lemmas): Set<string> =>
    new Set(lemmas[upos].flatMap((lemma) => formsOf(lemma, upos)).map(comparable));
  const forms = new Map([
    ['NOUN', all('NOUN')],
    ['VERB', all('VERB')],
    ['ADJ', all('ADJ')],
  ]);
  const verbForms = forms.get('VERB') as Set<string>;
  const wanted = new Set(words.filter(([, upos]) => upos === 'VERB').map(([form]) => comparable(form)));
  const missing = [...wanted].filter((form) => !verbForms.has(form)).map(consonantsOf);
  for (const lemma of lemmas.VERB) {
    // Only a verb whose root is in a missing word needs all its forms made.
    const root = consonantsOf(lemma);
    if (lemma.length > 4 && !missing.some((word) => word.includes(root))) continue;
    for (const form of suffixedForms(lemma).map(comparable)) if (wanted.has(form)) verbForms.add(form);
  }
  const participles = new Set(
    lemmas.VERB.flatMap((lemma) => realiser.paradigms(lemma, 'VERB')[0]?.cells ?? [])
      .filter(({ features }) => features.VerbForm)
      .map(({ form }) => comparable(form)),
  );
  return words.map(
    ([form, upos]) => forms.get(upos)?.has(comparable(form)) || (upos === 'ADJ' && participles.has(comparable(form))),
  );
}
