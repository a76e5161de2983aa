import type { Scoreboard } from '../scoring/scores.ts';

const WIDTH = 760;
const TOP = 24;
const BOTTOM = 224;
const LEFT = 40;

/** BLEU and exact matches against sentence length, as SVG. */
export function plotByLength(lengths: ReadonlyMap<number, Scoreboard>): string {
  const groups = [...lengths].sort(([a], [b]) => a - b).map(([from, scoreboard]) => ({ from, ...scoreboard.scores() }));
  const x = (i: number): number => Math.round(LEFT + ((i + 0.5) * (WIDTH - LEFT)) / groups.length);
  const y = (percent: number): number => Math.round(BOTTOM - (percent * (BOTTOM - TOP)) / 100);
  const grid = [0, 25, 50, 75, 100].map(
    (value) =>
      `<path class="grid" d="M${LEFT} ${y(value)}H${WIDTH}"/><text x="${LEFT - 18}" y="${y(value) + 4}">${value}</text>`,
  );
  const axis = groups.map(({ from, sentences }, i) => {
    const label = from > 50 ? `${from}+` : `${from}–${from + 4}`;
    return `<text x="${x(i)}" y="${BOTTOM + 20}">${label}</text><text class="quiet" x="${x(i)}" y="${BOTTOM + 36}">${sentences}</text>`;
  });
  const series = (['bleu', 'exact'] as const).map((measure) => {
    const line = groups.map((group, i) => `${x(i)},${y(group[measure])}`).join(' ');
    const points = groups.map(
      (group, i) =>
        `<circle cx="${x(i)}" cy="${y(group[measure])}" r="3.5"/><text x="${x(i)}" y="${y(group[measure]) + (measure === 'bleu' ? -9 : group.exact < 10 ? -9 : 18)}">${Math.round(group[measure])}</text>`,
    );
    return `<g class="${measure}"><polyline points="${line}"/>${points.join('')}</g>`;
  });
  return `<svg class="plot" role="img" aria-label="Scores against sentence length" viewBox="0 0 ${WIDTH} ${BOTTOM + 44}">${[...grid, ...axis, ...series].join('')}</svg>`;
}
