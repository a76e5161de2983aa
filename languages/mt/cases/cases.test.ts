import { describeCases } from '@kelma/testkit/vitest';
import { mt } from '../src/index.ts';

describeCases(mt, new URL('.', import.meta.url));
