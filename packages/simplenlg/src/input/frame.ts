import type { Phrase } from '@kelma/core';
import type { Element } from '../xml/element.ts';
import type { Dependents } from './dependents.ts';

/** What a clause gives to its verb phrase, or to each of several. */
export interface Frame {
  /** The elements whose attributes hold for the verb. Of two that disagree, the first wins. */
  readonly owners: readonly Element[];
  readonly subject: Phrase | undefined;
  readonly isElided: boolean;
  readonly isExpletive: boolean;
  /** Some of its verbs are active and some passive: *she came and was seen*. */
  readonly isMixed: boolean;
  readonly shared: Dependents;
  /** What each verb so far agreed with. */
  readonly topics: (Phrase | undefined)[];
  readonly isFirst: boolean;
  readonly isLast: boolean;
}
