import { normalised, singleLine } from '../characters.ts';
import type { DependencyTree } from '../dependency/types.ts';
import { writeFeatures } from './columns.ts';
import { hasSpace, SPACES, trimmed } from './spaces.ts';

const ALL_SPACES = new RegExp(SPACES, 'g');

function column(value: string | undefined): string {
  if (!value || !hasSpace(value)) return value || '_';
  return singleLine(trimmed(value)).replace(ALL_SPACES, (spaces) => (spaces.length > 1 ? ' ' : spaces)) || '_';
}

/** A tree as CoNLL-U, with the blank line that ends it. No value can add a column or a line. */
export function writeConllu({ comments = [], words, multiwords = [], emptyNodes = [] }: DependencyTree): string {
  // CoNLL-U has no empty sentence.
  if (words.length === 0) return '';
  const tokens = new Map(multiwords.map((token) => [token.first, token]));
  const empties = new Map<number, string>();
  for (const { after, line } of emptyNodes) {
    empties.set(after, `${empties.get(after) ?? ''}${line.split('\t').map(column).join('\t')}\n`);
  }
  let text = comments.map((comment) => `# ${singleLine(comment)}\n`).join('') + (empties.get(0) ?? '');
  for (const { id, form, lemma, upos, xpos, feats, head, deprel, deps, misc } of words) {
    const token = tokens.get(id);
    if (token) {
      text += `${id}-${token.last}\t${column(token.form)}\t_\t_\t_\t${writeFeatures(token.feats)}\t_\t_\t_\t${column(token.misc)}\n`;
    }
    text += `${id}\t${column(form)}\t${column(lemma)}\t${column(upos)}\t${column(xpos?.replace(ALL_SPACES, '_'))}\t${writeFeatures(feats)}`;
    text += `\t${head}\t${column(deprel)}\t${column(deps)}\t${column(misc)}\n${empties.get(id) ?? ''}`;
  }
  return `${normalised(text)}\n`;
}
