import TinyQueue from 'tinyqueue';
import type { SharedForest } from '../open/forest.ts';
import type { Picks, Template } from '../open/template.ts';
import { neighboursOf } from '../packing/checks.ts';
import type { Prober } from '../packing/probe.ts';
import type { Derivation } from './k-best.ts';
import type { Scorer } from './scorer.ts';

function weightOf({ choices }: Template, picks: Picks): number {
  return choices.reduce((sum, { id, options, priors }) => {
    const option = picks[id] as number;
    return sum + (priors[option] as number) + weightOf(options[option] as Template, picks);
  }, 0);
}

const bestFirst = ({ scores: a }: Derivation, { scores: b }: Derivation): number =>
  b.ngrams + b.weights - a.ngrams - a.weights;

/** For a forest that will not pack: keeps trying the neighbours of the best tree not yet tried, while work is left. */
export function climb(forest: SharedForest, prober: Prober, scorer: Scorer, count: number): Derivation[] {
  const byWords = new Map<string, Derivation>();
  const queue = new TinyQueue<Derivation>([], bestFirst);
  function visit(picks: Picks): void {
    const { forms } = prober.run(picks);
    const derivation = { picks, scores: { ngrams: scorer.score(forms), weights: weightOf(forest.root, picks) } };
    const words = forms.join(' ');
    const known = byWords.get(words);
    if (known && bestFirst(known, derivation) <= 0) return;
    byWords.set(words, derivation);
    queue.push(derivation);
  }
  visit(new Uint16Array(forest.choices.length));
  for (let next = queue.pop(); next && !prober.isSpent; next = queue.pop()) {
    for (const picks of neighboursOf(forest.root, next.picks)) visit(picks);
  }
  return [...byWords.values()].sort(bestFirst).slice(0, count);
}
