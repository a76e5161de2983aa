import { createRealiser, parseConllu } from '@kelma/core';
import { loadModel } from '@kelma/core/model';
import { evaluate, languageOf, learnLanguage } from '@kelma/learn';
import { expect, it } from 'vitest';
import { readData } from '../../tools/data.ts';

it.skipIf(!process.env.KELMA_DATA).each([
  { tag: 'cy', train: 'ccg-train', dev: 'ccg-dev', bleu: 76 },
  { tag: 'mt', train: 'mudt-train', dev: 'mudt-dev', bleu: 82 },
])(
  'learns $tag from $train to a BLEU of $bleu',
  ({ tag, train, dev, bleu }) => {
    const read = (name) => parseConllu(readData(`ud/${tag}/${name}.conllu.gz`));
    const learned = learnLanguage(read(train));
    const scores = evaluate(createRealiser(languageOf(learned), { model: loadModel(learned.model) }), read(dev));
    expect(scores.coverage).toBe(100);
    expect(scores.bleu).toBeGreaterThanOrEqual(bleu);
  },
  600_000,
);
