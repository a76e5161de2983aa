import { type DependencyTree, type DependencyWord, parseConllu, text } from '@kelma/core';
import { en } from '@kelma/en';
import { ngrams } from '@kelma/en/ngrams';
import { anyOrder, createRanker, type Ngrams, type OpenItem, oneOf, open } from '@kelma/rank';
import { readData } from '../data.ts';

const ARTICLES = ['a', 'the', 'none'] as const;

const percent = (part: number, whole: number): number => Math.round((1000 * part) / whole) / 10;

const unseen = (): DependencyTree[] => parseConllu(readData('ud/en/ewt-dev.conllu.gz'));

const isArticle = ({ deprel, lemma }: DependencyWord): boolean =>
  deprel === 'det' && (lemma === 'a' || lemma === 'the');

/** Where each common noun that has no other determiner has its article, or would have one: by the ID after it. */
function articlesOf({ words }: DependencyTree): Map<number, string> {
  const places = new Map<number, string>();
  const before = (head: DependencyWord): DependencyWord[] => words.filter((w) => w.head === head.id && w.id < head.id);
  const leftEdge = (word: DependencyWord): number => Math.min(word.id, ...before(word).map(leftEdge));
  for (const noun of words.filter(({ upos, deprel }) => upos === 'NOUN' && deprel !== 'compound')) {
    const dependents = before(noun);
    const article = dependents.find(isArticle);
    if (!article && dependents.some(({ deprel }) => deprel === 'det' || deprel === 'nmod:poss')) continue;
    const modifiers = dependents.filter(({ deprel = '' }) => /^(?:amod|compound|nummod)/.test(deprel));
    if (article) places.set(article.id + 1, article.lemma as string);
    else places.set(Math.min(noun.id, ...modifiers.map(leftEdge)), 'none');
  }
  return places;
}

/** Opens all the articles of each sentence at once, keeps its other words as they are, and counts those restored. */
export function restoreArticles(
  model: Ngrams = ngrams,
  sentences: DependencyTree[] = unseen(),
): { articles: number; ranker: number; commonest: number } {
  const ranker = createRanker(en, model, { features: [] });
  const pairs = sentences.flatMap((sentence) => {
    const gold = articlesOf(sentence);
    const modifiers = sentence.words.flatMap((word): OpenItem[] => [
      ...(gold.has(word.id)
        ? [oneOf(...ARTICLES.map((each) => text(each === 'none' ? '' : each, { link: each })))]
        : []),
      ...(isArticle(word) && gold.has(word.id + 1) ? [] : [text(word.form ?? '')]),
    ]);
    // A clause of canned words, whose verb is only a mark.
    const [best] = ranker.best(open('clause', { verb: '.', mood: 'imperative', modifiers }), 1);
    const chosen = (best?.tree.type === 'clause' && best.tree.modifiers) || [];
    const restored = chosen.flatMap((item) => (typeof item === 'object' && item.link) || []);
    return [...gold].sort(([a], [b]) => a - b).map(([, article], i) => [article, restored[i]]);
  });
  const commonest = Math.max(...ARTICLES.map((article) => pairs.filter(([gold]) => gold === article).length));
  return {
    articles: pairs.length,
    ranker: percent(pairs.filter(([gold, restored]) => gold === restored).length, pairs.length),
    commonest: percent(commonest, pairs.length),
  };
}

/** Leaves open the order of each two adjectives before a noun. They are given both ways round, so a tie counts half. */
export function orderAdjectives(): { nouns: number; ranker: number } {
  const ranker = createRanker(en, ngrams);
  const outcomes = unseen().flatMap(({ words }) =>
    words.flatMap((noun) => {
      const adjectives = words.filter(
        ({ head, deprel, upos, id }) => head === noun.id && deprel === 'amod' && upos === 'ADJ' && id < head,
      );
      if (adjectives.length !== 2) return [];
      const nodes = adjectives.map(({ lemma = '', feats }) =>
        open('adj', {
          head: lemma,
          degree: feats?.Degree === 'Sup' ? 'superlative' : feats?.Degree === 'Cmp' ? 'comparative' : undefined,
        }),
      );
      const number = noun.feats?.Number === 'Plur' ? 'plural' : 'singular';
      const phrase = (modifiers: OpenItem[]): string =>
        ranker.realise(open('np', { head: noun.lemma, number, modifiers }));
      const first = ranker.realise(nodes[0] as (typeof nodes)[0]);
      return [nodes, nodes.toReversed()].map((given) => phrase([anyOrder(...given)]).startsWith(`${first} `));
    }),
  );
  return { nouns: outcomes.length / 2, ranker: percent(outcomes.filter(Boolean).length, outcomes.length) };
}
