/** Stands between the words of a multiword token. */
export const SEAM = ' + ';

/** Stands for the rest of a token. */
export const REST = '…';

/**
 * How the words of a multiword token are written, where that is not one straight after another: the whole token
 * (`'de + le': 'du'`), its end (`'…r + lo': '…-lo'`) or its start (`'de + e…': 'de…'`).
 */
export type Contractions = Readonly<Record<string, string>>;

/** No rule for an edge of a token is longer. */
const LONGEST_EDGE = 40;

/** Compiles contractions into a function from the forms of a token's words to its text. */
export function compileContractions(contractions: Contractions): (forms: readonly string[]) => string {
  const rules = new Map(Object.entries(contractions));

  function rewriteEnd(text: string): string {
    for (let cut = Math.max(1, text.length - LONGEST_EDGE); cut < text.length; cut++) {
      const end = rules.get(REST + text.slice(cut).toLowerCase());
      if (end !== undefined) return text.slice(0, cut) + end.slice(REST.length);
    }
    return text;
  }

  function rewriteStart(text: string): string {
    for (let cut = Math.min(text.length - 1, LONGEST_EDGE); cut > 0; cut--) {
      const start = rules.get(text.slice(0, cut).toLowerCase() + REST);
      if (start !== undefined) return start.slice(0, -REST.length) + text.slice(cut);
    }
    return text;
  }

  return (forms) => {
    const joined = forms.join(SEAM);
    return rules.get(joined.toLowerCase()) ?? rewriteStart(rewriteEnd(joined)).replaceAll(SEAM, '');
  };
}
