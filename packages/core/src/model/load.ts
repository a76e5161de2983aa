import type { Language, Model } from '../language.ts';
import type { Word } from '../tree/word.ts';
import { emptyLine, LineDescriber, MAX_DEPENDENTS } from './attributes.ts';
import { choiceContext, choiceFeatures, styleOf, sumOf } from './choices.ts';
import { WEIGHT_BITS } from './features.ts';
import { checkFormat, type ModelData, unpackWeights } from './format.ts';
import { LineOrderer } from './orderer.ts';

/** Visits each line of a tree after those below it, and puts its words in the order that `arrange` returns. */
export function arrangeLines(
  root: Word,
  arrange: (head: Word, words: Word[], describer: LineDescriber) => Word[],
): void {
  const describer = new LineDescriber(root);
  const visit = (head: Word): void => {
    const words = head.line;
    if (!words) return;
    for (const word of words) if (word !== head) visit(word);
    if (words.length <= MAX_DEPENDENTS + 1) head.line = arrange(head, words, describer);
    describer.close(head, head.line as Word[]);
  };
  visit(root);
}

/** Visits each word that has variants, and gives it the form that `choose` returns. */
export function chooseForms(
  first: Word,
  { morphology }: Language,
  choose: (word: Word, variants: readonly string[], context: readonly number[]) => string,
): void {
  let lastChoice = 0;
  let style: number[] | undefined;
  for (let word: Word | undefined = first; word; word = word.next) {
    const variants = morphology.variants?.(word);
    if (!variants) continue;
    style ??= styleOf(first);
    const form = choose(word, variants, [...choiceContext(word, lastChoice), ...style]);
    lastChoice = form === word.form ? 1 : 2;
    word.form = form;
  }
}

function unpack(data: ModelData): Model {
  const weights = unpackWeights(data.weights, 2 ** WEIGHT_BITS);
  const orderer = new LineOrderer(data, weights);
  const room = emptyLine();
  return {
    order: (root) =>
      arrangeLines(
        root,
        (head, words, describer) =>
          orderer.orderOf(describer.describe(head, words, room))?.map((i) => words[i] as Word) ?? words,
      ),
    choose: (first, language) =>
      chooseForms(first, language, (word, variants, context) => {
        const scores = variants.map((variant) => sumOf(weights, choiceFeatures(context, variant)));
        const best = Math.max(...scores);
        return best > 0 ? (variants[scores.indexOf(best)] as string) : word.form;
      }),
  };
}

/** A model from what the trainer wrote. It is unpacked when it is first used. */
export function loadModel(data: ModelData): Model {
  checkFormat(data);
  let model: Model | undefined;
  const unpacked = (): Model => {
    model ??= unpack(data);
    return model;
  };
  return {
    order: (root, language) => unpacked().order(root, language),
    choose: (first, language) => unpacked().choose(first, language),
  };
}
