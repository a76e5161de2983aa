import { describeCases } from '@kelma/testkit/vitest';
import { en } from '../src/index.ts';

describeCases(en, new URL('.', import.meta.url));
