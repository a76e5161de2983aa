import { clause, coord, gap, type NounPhrase, np, type Phrase, pp, wh } from '@kelma/core';
import type { Vocabulary } from './vocabulary.ts';

/** The ten sentences of the yardstick, with fresh words. */
export function tenSentences(words: Vocabulary): Phrase[] {
  const { noun, verb, adjective } = words;
  const the = (): NounPhrase => np(noun(), { det: 'definite' });
  const a = (): NounPhrase => np(noun(), { det: 'indefinite' });
  const thePlural = (): NounPhrase => np(noun(), { det: 'definite', number: 'plural' });
  return [
    // The favour loses an undertaking.
    clause({ subject: the(), verb: verb(), object: a() }),
    // The convenient ambiguities deserved a common field.
    clause({
      subject: np(noun(), { det: 'definite', number: 'plural', modifiers: [adjective()] }),
      verb: verb(),
      object: np(noun(), { det: 'indefinite', modifiers: [adjective()] }),
      tense: 'past',
    }),
    // Was the undertaking not exceeded by the subject?
    clause({
      subject: the(),
      verb: verb(),
      object: the(),
      tense: 'past',
      passive: true,
      negated: true,
      question: true,
    }),
    // The prince, the magazine and the discourse dislike the glimpse.
    clause({ subject: coord([the(), the(), the()]), verb: verb(), object: the() }),
    // The league that ceased the defect tells the window.
    clause({
      subject: np(noun(), {
        det: 'definite',
        modifiers: [clause({ subject: gap(), verb: verb(), object: the(), tense: 'past' })],
      }),
      verb: verb(),
      object: the(),
    }),
    // The engineer searches the room in the house with a postcard.
    clause({ subject: the(), verb: verb(), object: the(), modifiers: [pp(words.in, the()), pp(words.with, a())] }),
    // The appendix will have been exhausting the notices.
    clause({
      subject: the(),
      verb: verb(),
      object: thePlural(),
      tense: 'future',
      perfect: true,
      aspect: 'progressive',
    }),
    // The dress cannot play the exercise.
    clause({ subject: the(), verb: verb(), object: the(), modal: words.can, negated: true }),
    // What did the robbery calculate?
    clause({ subject: the(), verb: verb(), object: wh('what'), tense: 'past' }),
    // The owner says that the taste merged the installation.
    clause({
      subject: the(),
      verb: words.say,
      complement: clause({ subject: the(), verb: verb(), object: the(), tense: 'past' }),
    }),
  ];
}
