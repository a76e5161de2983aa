import type { Rolldown } from 'tsdown';

/** A node of ESTree, as far as it matters here. */
interface Node {
  readonly type?: string;
  readonly start: number;
  readonly end: number;
  readonly regex?: { readonly pattern: string; readonly flags: string };
}

/** The literals inside functions that have a Unicode property, but no `g` or `y`, with which calls can't share one. */
function costlyPatterns(node: unknown, isInFunction = false): Required<Node>[] {
  if (typeof node !== 'object' || node === null) return [];
  const { type = '', regex } = node as Node;
  if (!regex)
    return Object.values(node).flatMap((part) => costlyPatterns(part, isInFunction || type.includes('Function')));
  return isInFunction && /\\p\{/i.test(regex.pattern) && !/[gy]/.test(regex.flags) ? [node as Required<Node>] : [];
}

/** V8 looks up each `\p{L}` of a literal while it reads the file, though most never run. These wait for their first use. */
export const LAZY_PATTERNS: Rolldown.Plugin = {
  name: 'make patterns with Unicode properties at first use',
  renderChunk(code, { fileName }) {
    if (!fileName.endsWith('.js') || !code.includes('\\p{')) return undefined;
    const lastFirst = costlyPatterns(this.parse(code)).sort((a, b) => b.start - a.start);
    return lastFirst.reduce((text, { start, end, regex }, i) => {
      const made = `(lazyPattern${i} ??= new RegExp(${JSON.stringify(regex.pattern)}, "${regex.flags}"))`;
      return `${text.slice(0, start)}${made}${text.slice(end)}\nvar lazyPattern${i};`;
    }, code);
  },
};
