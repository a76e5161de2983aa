import { describeConformance } from '@kelma/testkit/vitest';
import { fr } from '../src/index.ts';

describeConformance(fr, new URL('.', import.meta.url));
