import { type Syntax, wordSet } from '@kelma/core/plugin';
import { forEachVerb, type IrregularDegrees, romanceSyntax } from '@kelma/romance';
import { COMPARATIVES } from '../lexicon/adjectives.ts';
import { PRONOUNS } from '../lexicon/pronouns.ts';
import * as verbs from '../lexicon/verbs.ts';
import { addArticleOfRespect, dropPluralArticle } from './articles.ts';
import { placeClitics } from './clitics.ts';
import { introduceDates } from './dates.ts';
import { repeatBeforeMim, subjectAfterParticiple } from './phrases.ts';
import { adjustQuestionWord, askInPortuguese } from './questions.ts';
import { chooseRelative } from './relatives.ts';
import { PORTUGUESE_TENSES, pastOfDever, sequenceOfTenses } from './tenses.ts';

export const syntax: Syntax = romanceSyntax({
  pronouns: PRONOUNS,
  words: {
    of: 'de',
    to: 'a',
    by: 'por',
    purpose: 'para',
    inOrderTo: 'para',
    afterAdjective: 'de',
    that: 'que',
    whether: 'se',
    tags: ['não é', 'está bem'],
    conjunctions: { and: 'e', or: 'ou', but: 'mas', nor: ['nem', 'nem'] },
    indefinitePronouns: { someone: 'alguém', something: 'algo', nobody: 'ninguém', nothing: 'nada' },
    questionWords: { who: 'quem', what: 'que', where: 'onde', when: 'quando', why: 'por que', how: 'como' },
  },
  nouns: {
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
  },
  comparison: {
    degrees: {
      comparative: ['mais', 'do que'],
      superlative: ['mais', 'de'],
      equal: ['tão', 'quanto'],
      less: ['menos', 'do que'],
      least: ['menos', 'de'],
    },
    irregular: new Map<string, IrregularDegrees>([
      ...[...COMPARATIVES].flatMap(([lemma, comparative]) =>
        [lemma, comparative].map((key) => [key, { comparative }] as const),
      ),
      ['muito', { comparative: 'mais', equal: 'tanto', less: 'menos' }],
    ]),
  },
  verbs: {
    tenses: PORTUGUESE_TENSES,
    copulas: ['ser', 'estar'],
    perfectAuxiliary: () => 'ter',
    passiveAuxiliary: 'ser',
    progressive: { verb: 'estar' },
    existential: { verb: 'haver', impersonal: wordSet('ter fazer') },
    objectPrepositions: verbs.OBJECT_PREPOSITIONS,
    recipientPrepositions: verbs.RECIPIENT_PREPOSITIONS,
    infinitivePrepositions: verbs.INFINITIVE_PREPOSITIONS,
    gerundAfter: wordSet('acabar andar continuar estar ficar ir seguir vir viver ver ouvir encontrar'),
    linking: wordSet('ficar parecer permanecer'),
    pronominal: verbs.PRONOMINAL,
    bridges: verbs.BRIDGE_VERBS,
  },
  negation: { negator: 'não', without: 'sem' },
  subordination: {
    subjunctiveAfter: verbs.SUBJUNCTIVE_AFTER,
    subjunctiveAfterNegated: wordSet('achar acreditar crer pensar'),
    subjunctiveAdverbs: wordSet('talvez'),
    links: [
      ['antes que', 'antes de', 'antes'],
      ['depois que', 'depois de', 'depois', 'após'],
      ['a fim de que', 'a fim de'],
      ['para que', 'para'],
      ['sem que', 'sem'],
      ['até que', 'até'],
    ],
    hasPersonalInfinitive: true,
    perceptionVerbs: wordSet('ver ouvir sentir deixar mandar fazer'),
    afterComma: wordSet('pois embora ainda_que já_que mesmo_que de_modo_que'),
    sequence: sequenceOfTenses,
  },
  // Brazilians don't say *mo* or *lho*: ela *o* deu *a mim*.
  allowsCluster: () => false,
  chooseRelative,
  rules: {
    pronoun: { 'article of o senhor': addArticleOfRespect },
    wh: { 'adjust the question word': adjustQuestionWord },
    preposition: { 'repeat before mim': repeatBeforeMim },
    noun: { 'bare plurals': dropPluralArticle },
    clause: {
      'subject after a participle': subjectAfterParticiple,
      'past of dever': pastOfDever,
      'subject after a copula': askInPortuguese,
      'introduce dates': forEachVerb(introduceDates),
      'place the clitics': forEachVerb(placeClitics),
    },
  },
});
