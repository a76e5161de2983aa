import type { Language, Model } from '../language.ts';
import type { Word } from '../tree/word.ts';
import { emptyLine, LineDescriber, MAX_DEPENDENTS } from './attributes.ts';
import { choiceContext, choiceFeatures, sumOf } from './choices.ts';
import { decodeWeights, type ModelData } from './format.ts';
import { LinearScorer } from './scorer.ts';
import { BeamSearch, type Hypothesis, orderOf } from './search.ts';

const BEAM_WIDTH = 8;
const BEAM_SLACK = 8;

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
  for (let word: Word | undefined = first; word; word = word.next) {
    const variants = morphology.variants?.(word);
    if (!variants) continue;
    const form = choose(word, variants, choiceContext(word, lastChoice));
    lastChoice = form === word.form ? 1 : 2;
    word.form = form;
  }
}

function unpack(data: ModelData): Model {
  const weights = decodeWeights(data);
  const search = new BeamSearch(new LinearScorer(weights, data.scale), BEAM_WIDTH, BEAM_SLACK);
  const room = emptyLine();
  return {
    order: (root) =>
      arrangeLines(root, (head, words, describer) => {
        const [best] = search.search(describer.describe(head, words, room));
        return orderOf(best as Hypothesis).map((i) => words[i] as Word);
      }),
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
