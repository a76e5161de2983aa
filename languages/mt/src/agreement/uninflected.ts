import type { Pattern } from '@kelma/core/plugin';

/** A treebank without lemmas gives its words inflected. */
export const uninflected: Pattern = { where: (word) => word.form === '' };
