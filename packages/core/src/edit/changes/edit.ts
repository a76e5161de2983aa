import type { DependencyWord } from '../../dependency/types.ts';
import type { Word } from '../../tree/word.ts';
import type { Baseline } from '../baseline.ts';
import type { Draft } from '../draft.ts';

/** One change to a tree, which agreement, order and spelling then follow. */
export interface Edit {
  /** The lines to make the draft of, where the edit begins by adding, dropping or changing some. */
  readonly words?: readonly DependencyWord[];
  /** The ID of the word that `change` gets, if that is not the one that the user named. */
  readonly at?: number;
  change(draft: Draft, word: Word, baseline: Baseline): void;
}
