import { describeCases } from '@kelma/testkit/vitest';
import { fr } from '../src/index.ts';

describeCases(fr, new URL('.', import.meta.url));
