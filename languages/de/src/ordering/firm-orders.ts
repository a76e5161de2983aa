// The orders that are grammar, which a model never overrules.

import { type Layout, wordList } from '@kelma/core/plugin';
import { middleField } from './middle-field.ts';

type FirmOrders = Pick<Layout, 'firm' | 'unbroken' | 'second'>;

const MIDDLE = Object.keys(middleField);
const before = (slot: string): string[] => MIDDLE.slice(0, MIDDLE.indexOf(slot));
const PRONOUNS = wordList('subjectPronoun accusativePronoun dativePronoun');
const NEVER_FIRST = wordList(
  'accusativePronoun modalParticles focusParticles phase negation anyMore noMore announcing partOfVerb',
);
const VERBS = wordList('leadingAuxiliary infinitive particle zu mainVerb sharingAuxiliary auxiliaries');
const TRAILING = wordList('comparison afterthought relativeClause conjuncts');
const PREDICATE =
  wordList(`preposition partOfTime determiner openingQuote approximation ordinal quantity undeclined adjectives firstPart
  degree predicateHead restOfName label genitive`);

export const inClause: FirmOrders = {
  // *Sonst droht* eine Strafe, or *eine Strafe droht* sonst.
  second: 'finiteVerb',
  firm: [
    // *Und auch wenn* es regnet.
    ['conjunction', 'beforeSubordinator', 'subordinator', ['first', 'finiteVerb', ...MIDDLE, ...PREDICATE, 'clauses']],
    // Er *hat* es nicht *gelesen*, und geht: the bracket.
    ['finiteVerb', [...NEVER_FIRST, ...PREDICATE, ...VERBS]],
    ['conjunction', 'leadingVerb', [...MIDDLE, ...PREDICATE, ...VERBS, ...TRAILING, 'clauses']],
    [['first', ...MIDDLE], VERBS, TRAILING],
    [['first', 'finiteVerb', ...MIDDLE, ...PREDICATE], TRAILING],
    // Ist sehr *zufrieden* mit dir: only a preposition's phrase can follow a predicate.
    [before('prepositional'), 'predicate'],
    [['first', ...MIDDLE.filter((slot) => slot !== 'prepositional')], 'predicateHead', 'auxiliaries'],
    // Weil er es *ja auch noch nicht* weiß.
    [PRONOUNS, 'modalParticles', ['focusParticles', 'phase'], 'negation', 'anyMore', 'announcing', 'partOfVerb'],
    // Kann *das Buch* *leider* nicht empfehlen.
    [['definiteObject', 'comment'], 'negation'],
    // Stellt den Plan heute *in Frage*; hat *seit Mai* *einen Hund*.
    [before('partOfVerb'), 'partOfVerb'],
    [before('announcing'), 'announcing'],
    [['time', 'focusingPhrase'], 'indefiniteObject', 'noMore'],
  ],
  unbroken: [
    VERBS,
    PREDICATE,
    ['finiteVerb', 'sharingObject'],
    ['fixedPair'],
    ['span'],
    ['interrupted'],
    ['predicate'],
  ],
};

export const afterOpeningPredicate: FirmOrders = {
  firm: [['conjunction', 'subordinator', PREDICATE, 'finiteVerb', MIDDLE, 'auxiliaries', [...TRAILING, 'clauses']]],
  unbroken: [PREDICATE, ['fixedPair']],
};

export const inNounPhrase: FirmOrders = {
  firm: [
    // *Und in dem alten* Haus *des Lehrers am See, das brennt*.
    ['conjunction', 'preposition', 'determiner', ['ordinal', 'adjectives'], 'firstPart', 'noun'],
    ['noun', 'restOfName', ['label', 'genitive'], 'prepositionalAttribute', 'clauses'],
    ['closeConjunct', ['prepositionalAttribute', 'clauses']],
    // *Nur* alte Häuser; but das *einzig* Gute.
    ['conjunction', ['fixedPair', 'focus'], ['adjectives', 'firstPart', 'noun']],
    // *Vor allem* im Winter.
    ['focusingPhrase', ['preposition', 'determiner', 'adjectives', 'noun']],
    // Seit *Ende* der *80er* Jahre; in *ganz* Europa; um des Friedens *willen*.
    ['preposition', 'partOfTime', 'determiner', 'quantity'],
    ['partOfTime', ['ordinal', 'adjectives', 'noun']],
    ['preposition', 'undeclined', 'adjectives', 'noun'],
    ['noun', 'genitive', 'postposition'],
  ],
  unbroken: [['fixedPair'], ['span'], ['firstPart', 'noun', 'restOfName']],
};

export const inModifierPhrase: FirmOrders = {
  firm: [
    ['conjunction', 'preposition', 'determiner', 'head'],
    // Der *auf uns sehr* stolze Vater; *drei Jahre* alt; groß *genug*.
    ['conjunction', ['fixedPair', 'complementOfAttribute', 'focus', 'measure', 'degree'], 'am', 'firstPart', 'head'],
    // … und *das Essen* immer gut.
    ['conjunction', 'subject', ['focus', 'measure', 'degree', 'head']],
    ['head', 'restOfName', 'lateAdverb'],
  ],
  unbroken: [['fixedPair'], ['zu', 'head']],
};
