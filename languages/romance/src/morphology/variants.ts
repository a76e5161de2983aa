import { matchEnding, memoise, type Word } from '@kelma/core/plugin';

/**
 * The other ways in which treebanks write a noun or adjective, for a model to choose from: *M.* for *monsieur*,
 * *Estado* for *estado*. The table is the lexicon compiler's.
 */
export function otherSpellings(table: string): (word: Word) => readonly string[] | undefined {
  const spellingsOf = memoise((form) => matchEnding(table, form)?.value.split(' '));
  return ({ upos, form }) => (upos === 'NOUN' || upos === 'ADJ' ? spellingsOf(form) : undefined);
}
