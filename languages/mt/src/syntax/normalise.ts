import type { Word } from '@kelma/core/plugin';
export function normalise(_word: Word): void {}
