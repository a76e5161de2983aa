import type { Word } from '@kelma/core/plugin';
import { oldSpelling } from '../orthography/sharp-s.ts';
import { declensionOf } from './nouns.ts';

/** *Des Jahres* or *des Jahrs*; *dem Laufe*; *fünf Euro* or *die Euros*. */
function nounVariants(noun: Word): string[] {
  const { form, lemma } = noun;
  if (noun.Number === 'Plur' || noun.Gender === 'Fem') return form === lemma ? [] : [lemma];
  if (noun.Case === 'Gen' && form !== lemma) {
    if (form === `${lemma}es`) return /[sßxz]$/.test(lemma) ? [lemma] : [`${lemma}s`, lemma];
    return form === `${lemma}s` && /[^aeiou]$/.test(lemma) && !/e[lnr]$/.test(lemma) ? [`${lemma}es`, lemma] : [lemma];
  }
  return noun.Case === 'Dat' && declensionOf(noun).genitive === `${lemma}es` ? [`${lemma}e`] : [];
}

/** The comparatives that a treebank gives no degree: *später*, *weiter*, *nächste*. */
const HIDDEN_DEGREES = new Map([
  ['spät', 'später'],
  ['weit', 'weiter'],
  ['früh', 'früher'],
  ['fern', 'ferner'],
  ['lieb', 'lieber'],
  ['gut', 'besser'],
  ['nah', 'nächst'],
]);

function degreeVariants({ lemma, form, Degree }: Word): string[] {
  const stem = Degree === 'Cmp' || Degree === 'Sup' ? undefined : HIDDEN_DEGREES.get(lemma);
  return stem ? [stem + form.slice(lemma.length)] : [];
}

/** The forms that real text has beside the standard one, for the model to choose from. */
export function variants(word: Word): readonly string[] | undefined {
  const { upos } = word;
  const others = upos === 'NOUN' ? nounVariants(word) : upos === 'ADJ' || upos === 'ADV' ? degreeVariants(word) : [];
  const spelling = word.form === 'daß' ? 'dass' : word.form.includes('ss') ? oldSpelling(word.form) : word.form;
  if (word.lemma === 'mehrere') others.push('mehr');
  if (spelling !== word.form) others.push(spelling);
  return others.length > 0 ? others : undefined;
}
