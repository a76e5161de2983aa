export { seededRandom, shuffled } from './random.ts';
export { Evaluation, type EvaluationOptions, evaluate, type Outcome, textOf } from './scoring/evaluation.ts';
export { Scoreboard, type Scores, splitWords, tokenise } from './scoring/scores.ts';
export { LEVELS, type Level, type Scrambled, scramble } from './scoring/scramble.ts';
export { type TrainingOptions, trainModel } from './training/train.ts';
