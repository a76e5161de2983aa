import type { NounRequest, SyntaxRules } from '@kelma/core/plugin';
import { wordSet } from '@kelma/core/plugin';
import type { NounDifferences } from '@kelma/romance';
import { dropPluralArticle } from './determiners.ts';

export const nouns: NounDifferences = {
  articleBeforePossessive: true,
  determiners: {
    definite: 'o',
    indefinite: 'um',
    partitive: '',
    this: 'este',
    that: 'aquele',
    no: 'nenhum',
    some: 'algum',
    every: 'cada',
    all: 'todo o',
    which: 'qual',
    howMany: 'quanto',
  },
  pronouns: wordSet('algo alguém aquilo isso isto nada ninguém tudo'),
  pluralSpecifiers: wordSet('ambos bastante diversos muito pouco tanto vários'),
  repeatedPrepositions: wordSet('a de em por'),
  prepositions: wordSet('com para que sobre'),
  // *0 arquivo*, *1,5 litro*.
  isSingular: (quantity) => Math.abs(quantity) < 2,
};

export const nounRules: SyntaxRules<NounRequest> = { 'bare plurals': dropPluralArticle };
