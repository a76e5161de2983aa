// The spelling of regular endings. The lexicon compiler stores only what these functions get wrong.

const SIBILANT = /(?:[sxz]|[cs]h)$/;
const CONSONANT_Y = /(?:[^aeiou]|qu)y$/;
const SHORT_SYLLABLE = /^(?:.*[ -])?(?:[^aeiouy]|qu|^y)*[aeiouy][bdfgklmnprstvz]$/;

const UNIT = /^(?:[kcm]m|[km]g|ml|ft|oz|mph|kWh|[kKMGT]B|[kMG]?Hz|px|ms)$/;

/** *walks*, *kisses*, *tries* */
export function withS(word: string): string {
  if (SIBILANT.test(word)) return `${word}es`;
  return CONSONANT_Y.test(word) ? `${word.slice(0, -1)}ies` : `${word}s`;
}

/** A lemma that looks like a plural is one already: *thanks*, *1990s*. *Etc.* has none, and *SMS* a plain *s*. */
export function regularPlural(noun: string): string {
  if (UNIT.test(noun)) return noun;
  if (/[^aiosu]s$|[^\p{L}\d]$/u.test(noun)) return noun;
  return /[A-Z]$/.test(noun) ? `${noun}s` : withS(noun);
}

/** Adds *-ed*, *-er* or *-est*: *liked*, *tried*, *stopped*. */
export function withE(word: string, ending: 'ed' | 'er' | 'est'): string {
  if (word.endsWith('e')) return word + ending.slice(1);
  if (CONSONANT_Y.test(word)) return `${word.slice(0, -1)}i${ending}`;
  return (SHORT_SYLLABLE.test(word) ? doubled(word) : word) + ending;
}

/** *liking*, *seeing*, *dying*, *stopping* */
export function withIng(verb: string): string {
  if (verb.endsWith('ie')) return `${verb.slice(0, -2)}ying`;
  if (/.[^eoy]e$/.test(verb)) return `${verb.slice(0, -1)}ing`;
  return `${SHORT_SYLLABLE.test(verb) ? doubled(verb) : verb}ing`;
}

export function doubled(word: string): string {
  return word + word.slice(-1);
}

/** Whether an adjective is short enough for *-er*: one syllable, or two with *-y*. A participle never is. */
export function isShort(adjective: string): boolean {
  if (/[^a-z]|[^e]{2}ed$/.test(adjective)) return false;
  const syllables = adjective.replace(/([^l])e$/, '$1').match(/[aeiouy]+/g)?.length ?? 0;
  return syllables === 1 || (syllables === 2 && CONSONANT_Y.test(adjective));
}
