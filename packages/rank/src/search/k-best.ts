import TinyQueue from 'tinyqueue';
import type { Picks } from '../open/template.ts';
import type { Edge, Vertex } from './graph.ts';

/** One way through a vertex. */
export interface Derivation {
  readonly edge: Edge;
  readonly left: Derivation | undefined;
  readonly right: Derivation | undefined;
  readonly words: string;
  readonly score: number;
}

/** An edge, with the rank of the derivation to take on each side. */
interface Candidate {
  readonly edge: Edge;
  readonly left: number;
  readonly right: number;
  readonly score: number;
  /** Breaks ties, so that of equals the earlier alternative leads. */
  readonly order: number;
}

interface Progress {
  readonly found: Derivation[];
  readonly queue: TinyQueue<Candidate>;
  /** The last candidate taken, whose neighbours are not in the queue yet. */
  last: Candidate | undefined;
  seen: Set<string> | undefined;
}

const bestFirst = (a: Candidate, b: Candidate): number => b.score - a.score || a.order - b.order;

/**
 * The derivations of a vertex, best first and only when asked for: Huang and Chiang's lazy algorithm. Each vertex drops
 * those that repeat its words, so choices that change nothing never multiply.
 */
export class KBest {
  private readonly progress = new Map<Vertex, Progress>();

  /** The derivation of this rank, from 0, if there are so many. */
  at(vertex: Vertex, rank: number): Derivation | undefined {
    const progress = this.progress.get(vertex) ?? this.start(vertex);
    const { found, queue } = progress;
    while (found.length <= rank) {
      if (progress.last) this.queueNeighbours(progress.last, queue);
      const candidate = queue.pop();
      progress.last = candidate;
      if (!candidate) return undefined;
      const { edge, score } = candidate;
      const left = edge.left && this.at(edge.left, candidate.left);
      const right = edge.right && this.at(edge.right, candidate.right);
      const words = (left?.words ?? '') + edge.words + (right?.words ?? '');
      if (found[0]) progress.seen ??= new Set([found[0].words]);
      if (progress.seen?.has(words)) continue;
      progress.seen?.add(words);
      found.push({ edge, left, right, words, score });
    }
    return found[rank];
  }

  private start(vertex: Vertex): Progress {
    const candidates = vertex.edges.map((edge, order) => {
      const score = (edge.left?.best ?? 0) + edge.score + (edge.right?.best ?? 0);
      return { edge, left: 0, right: 0, score, order };
    });
    const progress = { found: [], queue: new TinyQueue(candidates, bestFirst), last: undefined, seen: undefined };
    this.progress.set(vertex, progress);
    return progress;
  }

  /** The left rank grows only while the right one is 0, so no pair of ranks is reached twice. */
  private queueNeighbours({ edge, left, right, order }: Candidate, queue: TinyQueue<Candidate>): void {
    const offer = (leftRank: number, rightRank: number): void => {
      const leftScore = edge.left ? this.at(edge.left, leftRank)?.score : 0;
      const rightScore = edge.right ? this.at(edge.right, rightRank)?.score : 0;
      if (leftScore === undefined || rightScore === undefined) return;
      queue.push({ edge, left: leftRank, right: rightRank, score: leftScore + edge.score + rightScore, order });
    };
    if (edge.right) offer(left, right + 1);
    if (edge.left && right === 0) offer(left + 1, 0);
  }
}

/** Writes the options that a derivation takes into `picks`, and returns the sum of their priors. */
export function readChoices(derivation: Derivation | undefined, picks: Picks): number {
  let prior = 0;
  for (let step = derivation; step; step = step.left) {
    const { choice, option } = step.edge;
    if (choice) picks[choice.id] = option;
    prior += (choice?.priors[option] ?? 0) + readChoices(step.right, picks);
  }
  return prior;
}
