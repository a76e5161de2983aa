import type { EntryFinder, Word } from '@kelma/core/plugin';
import { PENN_FEATURES } from '../../lexicon/treebank-labels.ts';
import { markClause } from './clauses.ts';
import { markOuterClause } from './outer-clause.ts';
import { normalisePronoun } from './pronouns.ts';
import { readDependents, readInflection } from './words.ts';

/** Brings a word of any English treebank to the lemmas and features that the rules expect. */
export function normalise(word: Word, lexicon: EntryFinder): void {
  const implied = PENN_FEATURES.get(word.xpos);
  if (implied) word.fill(implied);
  if (word.upos === 'PRON' || word.upos === 'DET') normalisePronoun(word);
  if (word.upos === 'PART' && word.base === 'case' && word.lemma === "'") word.lemma = "'s";
  readInflection(word, lexicon);
  if (word.dependents.length === 0) return;
  readDependents(word, lexicon);
  markOuterClause(word);
  markClause(word, lexicon);
}
