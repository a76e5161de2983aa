// What a language from `kelma train` runs on.

export { resolveConjuncts } from './agreement/sources.ts';
// The rest is for the trainer.
export { compileAgreement } from './agreement/stage.ts';
export { importTree } from './dependency/import.ts';
export { HEAD } from './ordering/declarations.ts';
export { compileOrthography } from './orthography/stage.ts';
export { type Contractions, compileContractions, REST, SEAM } from './trained/contractions.ts';
export { CUES, type Cue, firstFitting, type SpellingRule } from './trained/cues.ts';
export { TRAINED_FORMAT, type TrainedLanguage, trainedLanguage } from './trained/language.ts';
export { correctableModel, type LearnedOrder } from './trained/model.ts';
export { DIGITS, learnedLexicon, learnedMorphology } from './trained/morphology.ts';
export {
  type Capitals,
  declaredOrthography,
  type Join,
  plainFormRestorer,
  type SpellingRules,
} from './trained/orthography.ts';
export * from './trained/rewriter.ts';
export { MARKABLE, type Marking, type Markings, markedSyntax } from './trained/syntax.ts';
export * from './trained/transducer.ts';
export { type CellRow, type LearnedWords, OPEN_CLASSES, XPOS } from './trained/words.ts';
