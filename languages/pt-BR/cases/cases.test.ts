import { describeCases } from '@kelma/testkit/vitest';
import { ptBR } from '../src/index.ts';

describeCases(ptBR, new URL('.', import.meta.url));
