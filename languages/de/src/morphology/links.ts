/** How a noun in lower case starts a compound, unless the lexicon knows better: *Zeitungs-*, *Straßen-*, *Studenten-*. */
export function usualLink(noun: string, gender: string, genitive: string): string {
  if (/.{2}(?:ung|heit|keit|schaft|ion|tät|ling|tum)$/.test(noun)) return `${noun}s`;
  if (gender === 'F') return /[^ie]e$/.test(noun) && !noun.endsWith('ware') ? `${noun}n` : noun;
  return /^e?ns?$/.test(genitive) ? noun + genitive : noun;
}
