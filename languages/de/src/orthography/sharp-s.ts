// Before 1996, *ss* at the end of a syllable was *ß*, and taggers still give their lemmas so.

const AFTER_SHORT_VOWEL =
  /(?<=schlu|flu|schlo|proze|kongre|stre|fitne|ru(?=ßl)|mi|la|[^s]pa|^pa|fa|wu|wi|^da|^ha|^na|schu|nu|ri|bi|me|[^g]ro|^bo)ß/gi;

/** *Schloß* is now *Schloss*; *Straße* and *groß* have a long vowel, and stay. */
export function modernSpelling(word: string): string {
  return word.includes('ß') ? word.replace(AFTER_SHORT_VOWEL, 'ss') : word;
}

export function oldSpelling(word: string): string {
  return word.replace(/ss(?![aeiouäöü])/g, 'ß');
}
