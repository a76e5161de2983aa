import { type Syntax, wordSet } from '@kelma/core/plugin';
import { forEachVerb, romanceSyntax } from '@kelma/romance';
import { PRONOUNS } from '../lexicon/pronouns.ts';
import * as verbs from '../lexicon/verbs.ts';
import type { FrenchOptions } from '../options.ts';
import {
  adjustDeterminer,
  deUnderNegation,
  linkQuantifier,
  oneOfMine,
  prepositionOfPlace,
  QUANTIFIERS,
  splitArticleOfName,
} from './articles.ts';
import { allowsCluster, chooseYOrEn, climbToCausative, placeCliticsOfOrder, replaceGoverned } from './clitics.ts';
import { articleOfDate, introduceDates } from './dates.ts';
import { negateParticiple, placeAdjectives, queAfterAdverb } from './modifiers.ts';
import { askInFrench, dropPrepositionOfWhere } from './questions.ts';
import { chooseRelative } from './relatives.ts';
import { FRENCH_TENSES, perfectAuxiliary, sequenceAfterSi } from './tenses.ts';

export function syntax(options: FrenchOptions): Syntax {
  return romanceSyntax({
    pronouns: PRONOUNS,
    words: {
      of: 'de',
      to: 'à',
      by: 'par',
      purpose: 'à',
      inOrderTo: 'pour',
      afterAdjective: 'de',
      afterImpersonal: 'de',
      that: 'que',
      whether: 'si',
      beforeGerund: 'en',
      tags: ["n'est-ce pas", "d'accord"],
      conjunctions: { and: 'et', or: 'ou', but: 'mais', nor: ['ni', 'ni'] },
      indefinitePronouns: { someone: "quelqu'un", something: 'quelque chose', nobody: 'personne', nothing: 'rien' },
      questionWords: { who: 'qui', what: 'quoi', where: 'où', when: 'quand', why: 'pourquoi', how: 'comment' },
    },
    nouns: {
      determiners: {
        definite: 'le',
        indefinite: 'un',
        partitive: 'de le',
        this: 'ce',
        that: 'ce',
        no: 'aucun',
        some: 'quelque',
        every: 'chaque',
        all: 'tout le',
        which: 'quel',
        howMany: 'combien de',
      },
      pronouns: wordSet("ce ça ceci cela on tout chacun celui celui-ci celui-là quelque_chose quelqu'un rien"),
      pluralSpecifiers: new Set([...QUANTIFIERS, ...wordSet('plusieurs quelques certain divers différent')]),
      latePossessive: 'à',
      repeatedPrepositions: wordSet('à de en'),
      prepositions: wordSet('sur pour par avec contre dans'),
      // *0 fichier*, *1,5 litre*.
      isSingular: (quantity) => Math.abs(quantity) < 2,
    },
    comparison: {
      degrees: {
        comparative: ['plus', 'que'],
        superlative: ['plus', 'de'],
        equal: ['aussi', 'que'],
        less: ['moins', 'que'],
        least: ['moins', 'de'],
      },
      irregular: new Map([
        ['bon', { comparative: 'meilleur' }],
        ['meilleur', { comparative: 'meilleur' }],
        ['pire', { comparative: 'pire' }],
        ['bien', { comparative: 'mieux' }],
        ['beaucoup', { comparative: 'plus', equal: 'autant', less: 'moins' }],
        ['peu', { comparative: 'moins' }],
      ]),
      repeatsArticle: true,
    },
    verbs: {
      tenses: FRENCH_TENSES,
      copulas: ['être'],
      perfectAuxiliary,
      passiveAuxiliary: 'être',
      progressive: { verb: 'être', link: 'en train de' },
      existential: { verb: 'avoir', clitic: 'y' },
      objectPrepositions: verbs.OBJECT_PREPOSITIONS,
      infinitivePrepositions: verbs.INFINITIVE_PREPOSITIONS,
      linking: wordSet('demeurer devenir paraître redevenir sembler'),
      cliticsInLemmas: wordSet('en y'),
      impersonalModals: wordSet('falloir'),
      pronominal: verbs.PRONOMINAL,
      dativeReflexive: verbs.DATIVE_VERBS,
      bridges: verbs.BRIDGE_VERBS,
    },
    negation: { negator: 'ne', reinforcer: 'pas', negativeWhenNegated: wordSet('plus que'), without: 'sans' },
    subjects: { impersonal: 'il', cleft: 'ce' },
    subordination: {
      subjunctiveAfter: verbs.SUBJUNCTIVE_AFTER,
      links: [
        ['avant que', 'avant de', 'avant'],
        ['afin que', 'afin de', 'afin'],
        ['à moins que', 'à moins de'],
        ['à condition que', 'à condition de'],
        ['de peur que', 'de peur de'],
        ['pour que', 'pour'],
        ['sans que', 'sans'],
        ['après que', 'après'],
        ['à ce que', 'à'],
        ['de ce que', 'de'],
        ["jusqu'à ce que", "jusqu'à"],
      ],
      perceptionVerbs: wordSet('voir regarder entendre écouter sentir laisser faire'),
      subjunctiveAfterNegated: wordSet('croire penser trouver'),
      hasActiveParticiples: true,
      causative: 'faire',
      perfectAfter: 'après',
      repeatsThat: true,
      afterComma: wordSet('car bien_que quoique tandis_que alors_que de_sorte_que même_si'),
      sequence: sequenceAfterSi,
    },
    allowsCluster,
    chooseRelative,
    rules: {
      pronoun: { 'y and en': chooseYOrEn },
      wh: { 'où has its à in it': dropPrepositionOfWhere },
      preposition: { 'article of a date': articleOfDate },
      noun: {
        'de after a quantifier': linkQuantifier,
        'place the adjectives': placeAdjectives,
        'one of several': oneOfMine,
        'adjust the determiner': adjustDeterminer,
        'split the article of a name': splitArticleOfName,
        'preposition of a place': prepositionOfPlace,
      },
      clause: {
        'y and en for a governed thing': forEachVerb(replaceGoverned),
        'clitics climb to faire': forEachVerb(climbToCausative),
        'introduce dates': forEachVerb(introduceDates),
        'de under negation': deUnderNegation,
        'clitics of an order': placeCliticsOfOrder,
        'non before a participle': negateParticiple,
        'peut-être que': queAfterAdverb,
        'est-ce que or inversion': askInFrench(options),
      },
    },
  });
}
