import type { DependencyTree } from './dependency/types.ts';
import { escapeHtml } from './output/html.ts';

const LETTER = 8.2;
const GAP = 20;
const STOREY = 22;

/** How high each word's arc must be to clear those inside it. */
function storeys(spans: readonly (readonly [number, number])[]): number[] {
  const skyline = spans.map(() => 0);
  const heights = spans.map(() => 0);
  const lengthOf = (i: number): number => Math.abs((spans[i]?.[0] ?? 0) - (spans[i]?.[1] ?? 0));
  for (const i of [...spans.keys()].sort((a, b) => lengthOf(a) - lengthOf(b))) {
    const [from, to] = (spans[i] as readonly number[]).toSorted((a, b) => a - b) as [number, number];
    const height = 1 + skyline.slice(from, to).reduce((most, each) => Math.max(most, each), 0);
    skyline.fill(height, from, to);
    heights[i] = height;
  }
  return heights;
}

/**
 * A dependency tree as SVG, with an arc from each head to its dependent. It is drawn in `currentColor`;
 * the words whose IDs are in `marked`, and their arcs, have the class `marked`.
 */
export function drawTree({ words }: DependencyTree, marked: ReadonlySet<number> = new Set()): string {
  const places = new Map(words.map(({ id }, i) => [id, i]));
  const spans = words.map(({ head }, i) => [places.get(head) ?? i, i] as const);
  const heights = storeys(spans);
  const labels = words.map(({ form, lemma }) => form ?? lemma ?? '_');
  let width = 0;
  const centres = words.map(({ upos = '', deprel = '' }, i) => {
    const own = Math.max(LETTER * (labels[i] as string).length, 6.5 * upos.length, 5.2 * deprel.length) + GAP;
    width += own;
    return Math.round(width - own / 2);
  });
  const ground = STOREY * heights.reduce((most, each) => Math.max(most, each), 1) + 18;

  const drawn = words.map(({ id, head, upos = '', deprel = '' }, i) => {
    const x = centres[i] as number;
    const headX = centres[spans[i]?.[0] ?? i] as number;
    const top = head === 0 ? 14 : ground - STOREY * (heights[i] as number);
    const way = Math.sign(x - headX);
    const from = headX + 6 * way;
    const path =
      head === 0
        ? `M${x} ${top}V${ground}`
        : `M${from} ${ground}V${top + 8}q0-8 ${8 * way}-8H${x - 8 * way}q${8 * way} 0 ${8 * way} 8V${ground}`;
    return `<g${marked.has(id) ? ' class="marked"' : ''}>
<path d="${path}m-3-6l3 6 3-6" fill="none" stroke="currentColor" opacity=".6"/>
<text x="${(from + x) / 2}" y="${top - 4}" font-size="11">${escapeHtml(deprel)}</text>
<text x="${x}" y="${ground + 18}" font-size="15">${escapeHtml(labels[i] as string)}</text>
<text x="${x}" y="${ground + 33}" font-size="10" opacity=".7">${escapeHtml(upos)}</text></g>`;
  });
  const size = [Math.ceil(width), ground + 38];
  return `<svg xmlns="http://www.w3.org/2000/svg" role="img" aria-label="The dependency tree of: ${escapeHtml(labels.join(' '))}" width="${size[0]}" height="${size[1]}" viewBox="0 0 ${size.join(' ')}" fill="currentColor" text-anchor="middle">${drawn.join('')}</svg>`;
}
