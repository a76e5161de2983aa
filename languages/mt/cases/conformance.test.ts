import { describeConformance } from '@kelma/testkit/vitest';
import { mt } from '../src/index.ts';

describeConformance(mt, new URL('.', import.meta.url));
