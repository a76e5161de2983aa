import { ATTRIBUTES } from '@kelma/core/model';

const SPARSE = ['lemma', 'first', 'last', 'child', 'headLemma', 'ending', 'kids', 'headKids', 'marks', 'headMarks'];

/** The attributes with many rare values. Training often hides them, so that the others learn to do without. */
export const IS_SPARSE: readonly boolean[] = ATTRIBUTES.map((name) => SPARSE.includes(name));
