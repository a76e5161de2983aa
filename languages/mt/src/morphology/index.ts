import type { Morphology } from '@kelma/core/plugin';
import { finish, inflect } from './inflect.ts';
import { numbers } from './numbers.ts';
import { paradigms } from './paradigms.ts';

export const morphology: Morphology = { inflect, numbers, paradigms, finish };
