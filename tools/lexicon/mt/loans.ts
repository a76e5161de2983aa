import type { Text } from './text.ts';

/** An ending by which a word of the text shows its lemma, and what the lemma ends in instead. */
type Endings = readonly (readonly [RegExp, string])[];

const NOUNS: Endings = [
  [/(?<=..[zsżxtn])joni(jiet)?$/, 'joni'],
  [/(?<=...[ai])menti?$/, 'ment'],
  [/(?<=...)t(à|a'|ajiet)$/, 'tà'],
  [/(?<=...[ae]n|...ez)z[ai]$/, 'za'],
  [/(?<=...)iżm[ui]$/, 'iżmu'],
  [/(?<=...a)turi?$/, 'tur'],
  [/(?<=...)aġġi?$/, 'aġġ'],
  [/(?<=...)oġij[ai]$/, 'oġija'],
];

const ADJECTIVES: Endings = [
  [/(?<=...)(ali|bbli|anti|enti)$/, '$1'],
  [/(?<=...)i(ku|ka|ċi)$/, 'iku'],
  [/(?<=...)(iv|uż)[ai]?$/, '$1'],
  [/(?<=...)([ao]rj)[uai]$/, '$1u'],
];

/** *Jippreżentaw*, *ikkundannat*, *tirrifletti*: a loan doubles its first consonant. */
const LOAN_VERB = /^(?:[jnt]?i)?(([^aeiou])\2[a-zċġħż]{3,}?)(a|aw|ajt|ajna|at|ata|ati|(?<=ixx)[iu])$/;

function lemmasByEnding(forms: Iterable<string>, endings: Endings): string[] {
  const lemmas = [...forms].flatMap((form) => {
    const rule = /^[a-zċġħżà']+$/.test(form) ? endings.find(([ending]) => ending.test(form)) : undefined;
    return rule ? form.replace(/^i(?=[sż][^aeiou])/, '').replace(...rule) : [];
  });
  return [...new Set(lemmas)];
}

/** The loans of the tagged text, whose endings leave no doubt of their lemma. */
export function loansIn({ tagged }: Text): Record<'nouns' | 'adjectives' | 'verbs', string[]> {
  const forms = (tag: string): string[] => [...(tagged.get(tag)?.keys() ?? [])];
  // *Ssemma* and *ċċaħħad* are native: a doubled consonant follows their first vowel.
  const verbs = [...forms('VERB'), ...forms('PART_PASS')]
    .map((form) => LOAN_VERB.exec(form)?.[1])
    .filter((stem) => stem !== undefined && !/^..(ie|[ae])(.)\2|għ|ħ|q/.test(stem));
  return {
    nouns: lemmasByEnding(forms('NOUN'), NOUNS),
    adjectives: lemmasByEnding(forms('ADJ'), ADJECTIVES),
    verbs: [...new Set(verbs.map((stem) => `${stem}a`))],
  };
}
