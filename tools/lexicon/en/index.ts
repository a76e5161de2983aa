import { type DependencyTree, parseConllu } from '@kelma/core';
import { pluralIn, verbFormsIn } from '../../../languages/en/src/morphology/classes.ts';
import { readData } from '../../data.ts';
import { isHeldOut, percentRight, writeTables } from '../compiler.ts';
import { learnAdjectiveOrder } from './adjective-order.ts';
import { learnOddArticles } from './articles.ts';
import { learnDegrees, learnPlurals, learnVerbs, type Paradigms, readParadigms } from './inflections.ts';
import { learnNounFacts } from './noun-facts.ts';

function readTrainingTrees(): DependencyTree[] {
  return ['ewt-train', 'atis-train'].flatMap((name) => parseConllu(readData(`ud/en/${name}.conllu.gz`)));
}

export function compile(): void {
  const trees = readTrainingTrees();
  writeTables('en', 'inflections', {
    PLURALS: learnPlurals(readParadigms('NOUN')),
    VERBS: learnVerbs(readParadigms('VERB')),
    DEGREES: learnDegrees(readParadigms('ADJ')),
  });
  writeTables('en', 'facts', { NOUN_FACTS: learnNounFacts(trees), ODD_ARTICLES: learnOddArticles() });
  writeTables('en', 'adjective-order', learnAdjectiveOrder(trees));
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
