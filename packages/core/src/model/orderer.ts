import { sortFew } from '../sort.ts';
import type { Line } from './attributes.ts';
import type { Weights } from './features.ts';
import { decodeNetwork, decodeSettled, type ModelData } from './format.ts';
import { NetworkScorer } from './network.ts';
import { LinearScorer } from './scorer.ts';
import { BeamSearch, type Hypothesis, orderOf } from './search.ts';
import { settle } from './settled.ts';

const BEAM_WIDTH = 6;
const BEAM_SLACK = 6;
const SURE_OF_SIDE = 2;

/** The network is asked only about orders that the linear scorer puts this near the best. */
const DOUBT = 3;
const NETWORK_SHARE = 0.8;

/** How many orders of a line are searched for when the best few of a sentence are wanted. */
const WIDE_BEAM = 24;

export interface ScoredOrder {
  /** The places of the words, in their new order. */
  readonly order: readonly number[];
  readonly score: number;
}

/** Finds a line's order: the linear scorer searches, and the network, which costs more, helps where that is in doubt. */
export class LineOrderer {
  private readonly data: ModelData;
  private readonly isSettled: (key: number) => boolean;
  private readonly linear: BeamSearch;
  private readonly scorer: LinearScorer;
  private wide: BeamSearch | undefined;
  private network: BeamSearch | undefined;

  constructor(data: ModelData, weights: Weights) {
    this.data = data;
    this.isSettled = decodeSettled(data);
    this.scorer = new LinearScorer(weights, data.scale);
    this.linear = new BeamSearch(this.scorer, BEAM_WIDTH, BEAM_SLACK, SURE_OF_SIDE);
  }

  /** The best order and those that are nearly as good, from the best down, unless the rules' order is certain. */
  ordersOf(line: Line): ScoredOrder[] | undefined {
    if (!settle(line, this.isSettled)) return undefined;
    const hypotheses = this.linear.search(line);
    const first = hypotheses[0] as Hypothesis;
    const close = hypotheses.filter(({ score }) => score > first.score - DOUBT);
    if (close.length <= 1) return [{ order: orderOf(first), score: 0 }];

    const network = this.networkOn(line);
    const scored = close.map((hypothesis) => {
      const order = orderOf(hypothesis);
      return { order, score: hypothesis.score + NETWORK_SHARE * network.scoreOf(order) };
    });
    return sortFew(scored, (a, b) => b.score - a.score);
  }

  /** What `ordersOf` gave for a line, then the further orders that a wider search finds, all scored alike. */
  rivalsOf(line: Line, close: readonly ScoredOrder[]): ScoredOrder[] {
    this.wide ??= new BeamSearch(this.scorer, WIDE_BEAM, Number.POSITIVE_INFINITY);
    const { wide } = this;
    const known = close.map(({ order }) => order);
    const others = wide
      .search(line)
      .map(orderOf)
      .filter((order) => known.every((each) => each.some((word, i) => word !== order[i])));
    const network = this.networkOn(line);
    return [...known, ...others].map((order) => ({
      order,
      score: wide.scoreOf(order) + NETWORK_SHARE * network.scoreOf(order),
    }));
  }

  private networkOn(line: Line): BeamSearch {
    this.network ??= new BeamSearch(new NetworkScorer(decodeNetwork(this.data)), BEAM_WIDTH, BEAM_SLACK);
    this.network.open(line);
    return this.network;
  }
}
