import { chooser, commaSide, hasComma, type Mark, type Pattern, type Word } from '@kelma/core/plugin';
import { AFTER_A_NOUN, AFTER_A_TIME, FOCUSING } from '../../lexicon/adverbs.ts';
import { isUnaccusative } from '../../lexicon/conjugations.ts';
import { isCircumposition, isFixedPair, takesPostposition } from '../../lexicon/pairs.ts';
import { NUMBERED } from '../../lexicon/treebanks.ts';
import { AFTERTHOUGHT, CLOSES, DISTANCE, EARLY, LABEL, LEADS, NEWS, SHARING } from '../../marks.ts';
import { isDefinite } from '../../ordering/middle-field.ts';
import { isMeasure, isYear, tellsTime } from './relations.ts';

/** The prepositions or conjunctions of a word's head, of which no phrase has more than three. */
const linksBeside = ({ head }: Word, rel: 'case' | 'mark'): Word[] => head?.all(rel).slice(0, 3) ?? [];

const completesPreposition = (word: Word): boolean =>
  linksBeside(word, 'case').some((link) => isCircumposition(link, word));
const leadsSubordinator = (word: Word): boolean => linksBeside(word, 'mark').some((link) => isFixedPair(word, link));
const isPostposition = (word: Word): boolean => takesPostposition(word.head as Word, word);
const isFocusing = (noun: Word): boolean => noun.size <= 3 && FOCUSING.has(`${noun.find('case')?.lemma} ${noun.lemma}`);
const isAboveOne = ({ lemma }: Word): boolean => /^(?:[2-9]|\d\d)/.test(lemma);
const isSetOff = (name: Word): boolean => name.all('punct').some(({ lemma }) => /^(?:[,(:–]|--)$/.test(lemma));

function followsDash(phrase: Word): boolean {
  const marks = phrase.all('punct');
  return marks.length === 1 && marks.every(({ lemma, place }) => place === 'before' && /^(?:--|–)$/.test(lemma));
}

/** A conjunct with nothing but its conjunction, whose prefix makes it transitive. */
const lacksObject = ({ lemma, size }: Word): boolean =>
  size === 2 && /^(?:be|ver|er|ent|zer|unter)/.test(lemma) && !isUnaccusative(lemma);

const isNews = (subject: Word): boolean =>
  !isDefinite(subject) ||
  (subject.head as Word).all('advmod').some(({ lemma }) => lemma === 'auch' || lemma === 'ebenfalls');

const noClause: Pattern = { Clause: null };
const adjective: Pattern = { ...noClause, upos: 'ADJ', not: { rel: 'advmod' } };
const nounOrAdverb: Pattern = { ...noClause, not: [{ upos: ['VERB', 'AUX'] }, adjective] };
const bare: Pattern = { lacks: { rel: ['case', 'det'] } };
const withPreposition: Pattern = { ...noClause, has: { rel: 'case' } };
const noMeasure: Pattern = { where: ({ entry }) => entry.class !== 'measure' };
/** A treebank may call *Mark* or *Euro* a name. */
const ofCommonNoun: Pattern = { head: { where: ({ xpos }) => xpos === 'NN' } };
const noPerson: Pattern = { where: ({ entry }) => entry.kind !== 'person' };
const singular: Pattern = { ...noMeasure, not: { Number: 'Plur' }, lacks: { rel: 'det', Number: 'Plur' } };
const statementWithObject: Pattern = { VerbForm: 'Fin', Clause: 'second', has: { rel: 'obj' } };

/** *Wer mag*, der kommt. */
export const RESUMED_CLAUSE: Pattern = { rel: 'acl', has: { rel: 'nsubj', lemma: 'wer' }, head: { lemma: 'der' } };

/** The side of its head on which a word must stand. */
const sideOf = chooser<'before' | 'after'>([
  // Darüber *hinaus*, *immer* wieder.
  [{ rel: 'advmod', where: (word) => isFixedPair(word.head as Word, word) }, 'after'],
  [{ rel: 'advmod', where: (word) => isFixedPair(word, word.head as Word) }, 'before'],
  // Von Natur *aus*, meiner Meinung *nach*.
  [{ rel: ['advmod', 'case'], head: noClause, where: completesPreposition }, 'after'],
  [{ rel: 'case', where: ({ xpos }) => xpos === 'APPO' || xpos === 'APZR' }, 'after'],
  [{ rel: 'case', head: { has: { rel: 'det' }, lacks: { rel: 'nmod' } }, where: isPostposition }, 'after'],
  // *Heute* Nacht, *mehr als* ein Werkzeug, *zurück* ins Haus.
  [
    {
      rel: 'advmod',
      Class: 'time',
      lacks: {},
      head: { ...nounOrAdverb, ...bare, where: tellsTime },
      not: { lemma: AFTER_A_TIME },
    },
    'before',
  ],
  [{ rel: 'advmod', head: nounOrAdverb, has: { rel: 'fixed', lemma: 'als' } }, 'before'],
  [
    {
      rel: 'advmod',
      Class: 'direction',
      head: { ...nounOrAdverb, has: { rel: 'case', lemma: ['zu', 'in', 'nach'] }, Case: ['Acc', 'Dat'] },
      where: (word) => !completesPreposition(word),
    },
    'before',
  ],
  // Der Plan *dahinter*, ein Tag *später*, das Land *südlich von Bonn*; but der *dazu* nötige Schritt.
  [{ rel: 'advmod', lemma: AFTER_A_NOUN, head: nounOrAdverb }, 'after'],
  [{ rel: 'advmod', lemma: AFTER_A_TIME, head: { ...nounOrAdverb, where: tellsTime } }, 'after'],
  [{ rel: 'advmod', has: { rel: 'obl', has: { rel: 'case' } }, head: nounOrAdverb }, 'after'],
  [RESUMED_CLAUSE, 'before'],
  // Etwas *Neues*.
  [{ rel: 'amod', head: { lemma: ['jemand', 'niemand', 'etwas', 'nichts', 'was'] } }, 'after'],
]);

/** The mark that gives a word its slot. */
const markOf = chooser<Mark>([
  // *Auch* wenn; und *danach* in Bonn; *vor allem* die Küche; *im Vergleich* hoch.
  [{ rel: 'advmod', place: null, not: { head: noClause }, where: leadsSubordinator }, LEADS],
  [{ rel: 'advmod', place: null, head: { ...noClause, rel: ['conj', 'appos'] } }, LEADS],
  [{ rel: 'obl', has: { rel: 'case' }, where: tellsTime, head: { ...nounOrAdverb, rel: 'conj' } }, LEADS],
  [{ rel: ['nmod', 'obl'], where: isFocusing }, LEADS],
  [{ rel: 'obl', not: { rel: 'obl:cmp' }, has: { rel: 'case' }, head: adjective }, LEADS],
  // Im Jahr *1997*, Apollo *11*, Seite *17*; not *2000* Menschen.
  [{ rel: 'nummod', where: isYear, head: { ...noMeasure, not: { Number: 'Plur', lacks: { rel: 'det' } } } }, LABEL],
  [{ rel: 'nummod', where: isAboveOne, head: { ...singular, upos: 'PROPN' }, not: ofCommonNoun }, LABEL],
  [{ rel: 'nummod', where: isAboveOne, head: { ...singular, lemma: NUMBERED } }, LABEL],
  [{ rel: 'nummod', lemma: '1', head: { lemma: NUMBERED, where: (noun) => !isMeasure(noun) } }, LABEL],
  // Das Gut *Marjino* der Familie; but der Leiter des Amtes *Jan Roth*.
  [{ rel: 'appos', ...noClause, lacks: { rel: 'det' }, not: { where: isSetOff }, head: noPerson }, LABEL],
  // *40 Jahre* nach dem Krieg.
  [{ rel: 'nmod', Case: [null, 'Nom', 'Acc', 'Dat'], ...bare, where: isMeasure, head: withPreposition }, DISTANCE],
  // Dort stehen auch noch *zwei Mühlen*.
  [
    {
      rel: 'nsubj',
      upos: 'NOUN',
      head: { lacks: { rel: ['obj', 'cop'], upos: ['NOUN', 'PROPN', 'AUX'] } },
      where: isNews,
    },
    NEWS,
  ],
  // Er kann *sowohl* lesen als auch schreiben.
  [{ rel: 'cc', lemma: ['sowohl', 'entweder', 'weder'], not: { head: noClause } }, EARLY],
  // Sie entwickelte *und verbesserte* das Verfahren.
  [{ rel: 'conj', VerbForm: 'Fin', where: lacksObject, head: statementWithObject }, SHARING],
]);

/** Guesses where a word of a treebank stands from its head. */
export function guessPlace(word: Word): void {
  word.place ??= sideOf(word);
  const mark = markOf(word);
  if (mark) word.mark(mark);
  if (word.Clause && !hasComma(word, 'after')) word.mark(CLOSES);
  const isModifier = word.base === 'obl' || word.base === 'advmod' || word.base === 'appos';
  if (isModifier && (commaSide(word) === 'before' || followsDash(word)) && !word.find('conj')) word.mark(AFTERTHOUGHT);
}
