import { describeConformance } from '@kelma/testkit/vitest';
import { ptBR } from '../src/index.ts';

describeConformance(ptBR, new URL('.', import.meta.url));
