/** Cells of UniMorph that are left out of its figure, as patterns over `lemma form number person`, each with what is wrong. */
export const UNIMORPH_ERRORS: ReadonlyMap<RegExp, string> = new Map([
  [/^qara .?iqra/, 'the imperfect is jaqra'],
  [/^ried rad/, 'the stem is ried: riedet, riedu'],
  [/^(fired|tilef|ħaraq|samat) .*(frd|tlf|ħrq|smt)u /, 'a sonorant between two consonants takes a vowel: jitilfu'],
  [/^(bies|miet) (bus|mut) Plur/, 'the plural imperative ends in -u'],
  [/^\S+ \S+għet Sing 2/, 'the feminine stands in the cell of the second person'],
  [/^rabat .*orobtu /, 'b is no sonorant, and takes none: jorbtu'],
]);
