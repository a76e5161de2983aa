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

/** Finds a line's order: the linear scorer searches, and the network, which costs more, helps where that is in doubt. */
export class LineOrderer {
  private readonly data: ModelData;
  private readonly isSettled: (key: number) => boolean;
  private readonly linear: BeamSearch;
  private network: BeamSearch | undefined;

  constructor(data: ModelData, weights: Weights) {
    this.data = data;
    this.isSettled = decodeSettled(data);
    this.linear = new BeamSearch(new LinearScorer(weights, data.scale), BEAM_WIDTH, BEAM_SLACK, SURE_OF_SIDE);
  }

  /** The places of the words in their new order, unless the rules' order is certain. */
  orderOf(line: Line): number[] | undefined {
    if (!settle(line, this.isSettled)) return undefined;
    const hypotheses = this.linear.search(line);
    const first = hypotheses[0] as Hypothesis;
    const close = hypotheses.filter(({ score }) => score > first.score - DOUBT);
    if (close.length <= 1) return orderOf(first);

    this.network ??= new BeamSearch(new NetworkScorer(decodeNetwork(this.data)), BEAM_WIDTH, BEAM_SLACK);
    const { network } = this;
    network.open(line);
    const orders = close.map(orderOf);
    const scores = orders.map((order, i) => (close[i] as Hypothesis).score + NETWORK_SHARE * network.scoreOf(order));
    return orders[scores.indexOf(Math.max(...scores))] as number[];
  }
}
