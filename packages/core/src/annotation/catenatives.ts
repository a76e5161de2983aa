import { dependentsIn, type UdWord } from './ud-word.ts';

/** Dependents in these relations belong to the clause as a whole, so they move to its highest verb. */
const OF_THE_CLAUSE = new Set(['nsubj', 'csubj', 'cc', 'conj', 'parataxis', 'punct', 'discourse', 'vocative']);
const ADVERBIAL = new Set(['advmod', 'advcl', 'obl', 'expl']);

const isCatenative = (word: UdWord): boolean =>
  !word.source && (word.upos === 'VERB' || word.upos === 'ADJ') && word.base === 'aux';

/**
 * The grammar makes the last verb of a chain the head of all the others. UD does that only with auxiliaries: any other
 * verb heads the clause, and has the rest as its `xcomp`. She will *want* to go; she is *able* to go; er *versucht*
 * aufzustehen.
 */
export function raiseCatenatives(words: readonly UdWord[], auxiliaries: ReadonlySet<string> | undefined): void {
  const own = words.filter(({ source }) => !source);
  for (const word of own) {
    if (word.upos === 'AUX' && auxiliaries?.has(word.lemma ?? '') === false) word.upos = 'VERB';
    if (word.upos === 'PART' && word.deprel === 'aux') word.deprel = 'mark';
  }
  const catenatives = own.filter(isCatenative);
  if (catenatives.length === 0) return;
  const all = dependentsIn(words);
  for (const verb of new Set(catenatives.map(({ head }) => head as UdWord))) {
    const dependents = all[verb.id] as UdWord[];
    const distance = (word: UdWord): number =>
      word.feats.VerbForm === 'Fin' ? words.length : Math.abs(word.id - verb.id);
    const chain = dependents.filter((word) => word.base === 'aux' || word.base === 'cop');
    // The finite verb governs the others. Among those, a verb further from the main verb governs a nearer one.
    chain.sort((a, b) => distance(b) - distance(a));
    for (const [i, catenative] of chain.entries()) {
      if (!isCatenative(catenative)) continue;
      const governed = [...chain.slice(i + 1), verb];
      const above = dependents.filter(
        (word) =>
          word.head === verb &&
          word !== catenative &&
          !governed.includes(word) &&
          (chain.includes(word) || goesUp(word, catenative, governed)),
      );
      raise(catenative, verb, above);
      if (catenative.upos === 'ADJ' && chain[i - 1]?.upos === 'AUX') (chain[i - 1] as UdWord).deprel = 'cop';
    }
  }
}

function goesUp(word: UdWord, catenative: UdWord, governed: readonly UdWord[]): boolean {
  const { base } = word;
  // *To* and *zu* stay with the verb after them.
  if (base === 'mark') return word.upos !== 'PART' || !governed.some(({ id }) => id === word.id + 1);
  if (OF_THE_CLAUSE.has(base) || (base === 'advmod' && word.feats.Polarity === 'Neg')) return true;
  return ADVERBIAL.has(base) && word.id < catenative.id && catenative.id < (governed.at(-1) as UdWord).id;
}

function raise(catenative: UdWord, verb: UdWord, dependents: readonly UdWord[]): void {
  catenative.head = verb.head;
  catenative.deprel = verb.deprel;
  verb.head = catenative;
  verb.deprel = 'xcomp';
  for (const word of dependents) {
    word.head = catenative;
    if (!word.base.endsWith('subj')) continue;
    // Let *her* go.
    word.deprel = catenative.feats.Mood === 'Imp' ? 'obj' : word.base;
  }
}
