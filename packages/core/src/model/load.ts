import type { Model } from '../language.ts';
import type { WordNgrams } from '../ngrams/model.ts';
import { choiceFeatures, chooseForms, sumOf } from './choices.ts';
import { WEIGHT_BITS } from './features.ts';
import { checkFormat, type ModelData, unpackWeights } from './format.ts';
import { chooseGap, MARK_WEIGHT_BITS } from './marks.ts';
import { LineOrderer } from './orderer.ts';
import { sentenceOrderer } from './sentence-orderer.ts';
import { SentenceScorer } from './sentence-scorer.ts';

function unpack(data: ModelData, ngrams: WordNgrams | undefined): Model {
  const weights = unpackWeights(data.weights, 2 ** WEIGHT_BITS);
  return {
    order: sentenceOrderer(new LineOrderer(data, weights), ngrams && new SentenceScorer(ngrams)),
    choose: (first, language) =>
      chooseForms(first, language, (word, variants, context) => {
        const scores = variants.map((variant) => sumOf(weights, choiceFeatures(context, variant)));
        const best = Math.max(...scores);
        return best > 0 ? (variants[scores.indexOf(best)] as string) : word.form;
      }),
  };
}

/**
 * A model from what the trainer wrote. It is unpacked when it is first used. With `ngrams`, it also weighs its closest
 * choices by the whole sentence that each would make.
 */
export function loadModel(data: ModelData, ngrams?: WordNgrams): Model {
  checkFormat(data);
  let model: Model | undefined;
  const unpacked = (): Model => {
    model ??= unpack(data, ngrams);
    return model;
  };
  let markWeights: Int8Array | undefined;
  const { marks, scale } = data;
  return {
    placeMark:
      marks === undefined
        ? undefined
        : (choice) => {
            markWeights ??= unpackWeights(marks, 2 ** MARK_WEIGHT_BITS);
            return chooseGap(markWeights, scale, choice);
          },
    order: (root, language, consider) => unpacked().order(root, language, consider),
    choose: (first, language) => unpacked().choose(first, language),
  };
}
