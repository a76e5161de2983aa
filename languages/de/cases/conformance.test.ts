import { describeConformance } from '@kelma/testkit/vitest';
import { de } from '../src/index.ts';

describeConformance(de, new URL('.', import.meta.url));
