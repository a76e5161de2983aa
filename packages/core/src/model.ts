// The learned ordering model. A language's `model` entry needs only `loadModel`; the rest is for the trainer,
// and for `@kelma/rank`, which shares the n-grams.

export { RANKED } from './dependency/real-order.ts';
export { ATTRIBUTES, emptyLine, FIRST_SHARED, type Line, MAX_DEPENDENTS, ROW } from './model/attributes.ts';
export { choiceFeatures, chooseForms, sumOf } from './model/choices.ts';
export { nextWords } from './model/constraints.ts';
export { WEIGHT_BITS, weightIndex } from './model/features.ts';
export { MODEL_FORMAT, type ModelData, rowFinder } from './model/format.ts';
export { arrangeLines } from './model/lines.ts';
export { loadModel } from './model/load.ts';
export { gapFeatures, MARK_WEIGHT_BITS } from './model/marks.ts';
export { DENSE, embeddingKey, NetworkScorer, outputOf, UNITS } from './model/network.ts';
export { LinearScorer, Part, type Scorer } from './model/scorer.ts';
export { BeamSearch, orderOf } from './model/search.ts';
export { pairKey, settle } from './model/settled.ts';
export { type Cursor, NGRAM_FORMAT, type NgramData, NgramModel, type WordNgrams } from './ngrams/model.ts';
export { END, type Spellings, START, shapesOf, tokeniser, UNKNOWN } from './ngrams/tokens.ts';
export { encodeTrie, type Ngram, toLog } from './ngrams/trie.ts';
