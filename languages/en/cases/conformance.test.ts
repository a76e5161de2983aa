import { describeConformance } from '@kelma/testkit/vitest';
import { en } from '../src/index.ts';

describeConformance(en, new URL('.', import.meta.url));
