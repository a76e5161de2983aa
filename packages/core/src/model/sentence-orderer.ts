import type { Model, RivalLine } from '../language.ts';
import type { Word } from '../tree/word.ts';
import { emptyLine } from './attributes.ts';
import { arrangeLines } from './lines.ts';
import type { LineOrderer, ScoredOrder } from './orderer.ts';
import type { LineScorer, SentenceScorer } from './sentence-scorer.ts';

const SENTENCE_SHARE = 0.7;

/** A head whose line has several good orders. */
interface Doubt {
  readonly head: Word;
  readonly close: readonly RivalLine[];
  /** The same orders and then more, where the best few of the sentence are wanted. */
  readonly wide: readonly RivalLine[];
}

function rescored(head: Word, rivals: readonly RivalLine[], scoreLines: LineScorer | undefined): readonly RivalLine[] {
  if (!scoreLines || rivals.length < 2) return rivals;
  const scores = scoreLines(
    head,
    rivals.map(({ line }) => line),
  );
  return rivals.map(({ line, score }, i) => ({ line, score: score + SENTENCE_SHARE * (scores[i] as number) }));
}

/** The rivals from the best down, with log-probabilities. The wider search may beat the chosen one; then they tie. */
function ranked(rivals: readonly RivalLine[], chosen: RivalLine): RivalLine[] {
  const leads = [chosen, ...rivals.filter((rival) => rival !== chosen)].map(({ line, score }) => ({
    line,
    score: Math.min(0, score - chosen.score),
  }));
  const total = Math.log(leads.reduce((sum, { score }) => sum + Math.exp(score), 0));
  return leads.map(({ line, score }) => ({ line, score: score - total })).sort((a, b) => b.score - a.score);
}

/** Orders each line from the leaves up. Where a line was in doubt, a scorer of the whole sentence has the last word. */
export function sentenceOrderer(orderer: LineOrderer, scorer: SentenceScorer | undefined): Model['order'] {
  const room = emptyLine();
  return (root, language, consider) => {
    const doubts: Doubt[] = [];
    arrangeLines(root, room, (line, words) => {
      const close = orderer.ordersOf(line);
      if (close && (consider || (scorer && close.length > 1))) {
        const inWords = ({ order, score }: ScoredOrder): RivalLine => ({
          line: order.map((i) => words[i] as Word),
          score,
        });
        const wide = consider ? orderer.rivalsOf(line, close).map(inWords) : [];
        doubts.push({ head: words[line.head] as Word, close: close.map(inWords), wide });
      }
      return close?.[0]?.order;
    });
    if (doubts.length === 0) return;

    const scoreLines = scorer?.open(root, language);
    const lines = doubts.map(({ head, close, wide }) => {
      const scores = rescored(head, close, scoreLines).map(({ score }) => score);
      const best = scores.indexOf(Math.max(...scores));
      const rivals = rescored(head, wide, scoreLines);
      consider?.(head, ranked(rivals, rivals[best] as RivalLine));
      return (close[best] as RivalLine).line;
    });
    for (const [i, { head }] of doubts.entries()) head.line = [...(lines[i] as Word[])];
  };
}
