import { pluralIn, verbFormsIn } from '../../../languages/en/src/morphology/classes.ts';
import { writeGenerated } from '../../generated.ts';
import { isHeldOut, percentRight } from '../compiler.ts';
import { learnAdjectiveOrder } from './adjective-order.ts';
import { learnNounFacts, learnOddArticles, readTrainingTrees } from './facts.ts';
import { learnDegrees, learnPlurals, learnVerbs, type Paradigms, readParadigms } from './inflections.ts';

export function compile(): void {
  const write = (name: string, constants: Record<string, string>): void =>
    writeGenerated(`languages/en/src/lexicon/${name}.generated.ts`, 'npm run lexicon -- en', constants);
  const trees = readTrainingTrees();
  write('inflections', {
    PLURALS: learnPlurals(readParadigms('NOUN')),
    VERBS: learnVerbs(readParadigms('VERB')),
    DEGREES: learnDegrees(readParadigms('ADJ')),
  });
  write('facts', { NOUN_FACTS: learnNounFacts(trees), ODD_ARTICLES: learnOddArticles() });
  write('adjective-order', learnAdjectiveOrder(trees));
}

function heldOutScore(
  paradigms: Paradigms,
  learn: (paradigms: Paradigms) => string,
  inflect: (table: string, lemma: string) => string[],
): number {
  const table = learn(new Map([...paradigms].filter(([lemma]) => !isHeldOut(lemma))));
  const heldOut = [...paradigms].filter(([lemma]) => isHeldOut(lemma));
  return percentRight(
    heldOut.flatMap(([lemma, cells]) => inflect(table, lemma).map((form, i) => cells[i]?.includes(form) === true)),
  );
}

export function check(): Record<string, number> {
  return {
    nouns: heldOutScore(readParadigms('NOUN'), learnPlurals, (table, noun) => [pluralIn(table, noun)]),
    verbs: heldOutScore(readParadigms('VERB'), learnVerbs, verbFormsIn),
  };
}
