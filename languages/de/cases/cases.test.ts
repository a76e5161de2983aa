import { describeCases } from '@kelma/testkit/vitest';
import { de } from '../src/index.ts';

describeCases(de, new URL('.', import.meta.url));
