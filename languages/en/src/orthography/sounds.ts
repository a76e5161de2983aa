const SILENT_H = /^(?:hour|honest|hono|heir|herbs?$)/;

/** *Unit*, *euro*, *one*; but *unimportant*, *uninstall*, *upon*. */
const GLIDE = /^(?:e[uw]|onc?e(?!r|i)|u[bfgkrstv][aeiou]|ukr|uni(?![mnd]|ss|rr|ll)|unid(?:ir|im)|unimod|unanim|ouija)/;

/** The first sound of a word in lower case, by its spelling. The lexicon lists the words where this is wrong. */
export function seemsToStartWithVowel(word: string): boolean {
  return SILENT_H.test(word) || (/^[aeiou]/.test(word) && !GLIDE.test(word));
}
