import { isVerb, ownSubject } from '../../syntax/roles.ts';
import type { Word } from '../../tree/word.ts';
import type { Draft } from '../draft.ts';

/** The words that have the same subject as a clause's verb. */
export function wordsOfClause(head: Word, words: Word[] = []): Word[] {
  for (const word of head.dependents) {
    if (ownSubject(word) || word.base === 'nsubj' || word.base === 'parataxis') continue;
    words.push(word);
    wordsOfClause(word, words);
  }
  return words;
}

/** The possessives of a subject's clause that can stand for it: he lost *his* temper. */
export function possessivesFor({ editing }: Draft, subject: Word): Word[] {
  const { head } = subject;
  if (subject.base !== 'nsubj' || !head || subject.find('conj')) return [];
  const lemmas = editing?.possessivesOf?.(subject) ?? [];
  // He is *his* friend, and nobody is their own.
  const isOfPredicate = (word: Word): boolean => word.head === head && !isVerb(head) && !head.find('case');
  return wordsOfClause(head).filter(
    (word) => word.Poss === 'Yes' && lemmas.includes(word.lemma) && !isOfPredicate(word),
  );
}

/** Makes a possessive the one for a word. */
export function setPossessor(draft: Draft, possessive: Word, owner: Word): void {
  const lemmas = draft.editing?.possessivesOf?.(owner) ?? [];
  const [lemma] = lemmas;
  if (!lemma || lemmas.includes(possessive.lemma)) return;
  const { Person = '3', Number: number = 'Sing' } = owner;
  const Gender = Person === '3' && number === 'Sing' ? (owner.Gender ?? 'Neut') : undefined;
  draft.reinflect(possessive);
  if (!draft.editing?.changePronoun(possessive, { Person, Number: number, Gender })) {
    const own = { Person, 'Person[psor]': Person, 'Number[psor]': number, 'Gender[psor]': Gender, Polite: undefined };
    for (const [name, value] of Object.entries(own)) if (possessive.get(name)) possessive.set(name, value);
  }
  possessive.lemma = lemma;
}
