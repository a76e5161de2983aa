import type { PronounRequest, WhRequest, Word } from '@kelma/core/plugin';
import { wordClasses } from '@kelma/core/plugin';
import { coordinated } from '../agreement/subjects.ts';
import { PRONOMINAL } from '../lexicon/prepositions.ts';
import { PERSONAL_PRONOUNS, personalLemma } from '../lexicon/pronouns.ts';
import { DIRECTED } from '../lexicon/two-way-prepositions.ts';

const INDEFINITES = { someone: 'jemand', something: 'etwas', nobody: 'niemand', nothing: 'nichts' } as const;
const QUESTION_WORDS = { who: 'wer', what: 'was', where: 'wo', when: 'wann', why: 'warum', how: 'wie' } as const;

const AFTER_THAT = wordClasses({
  trotzdem: 'trotz',
  seitdem: 'seit',
  stattdessen: 'statt anstatt',
  währenddessen: 'während',
  infolgedessen: 'infolge',
});

/** *Darauf*, *womit*. */
export function pronominalAdverb(start: 'da' | 'wo', preposition: string): string {
  return start + (/^[aiuü]/.test(preposition) ? 'r' : '') + preposition;
}

function becomeAdverb(word: Word, preposition: Word, lemma: string): void {
  preposition.detach();
  word.upos = 'ADV';
  word.lemma = lemma;
  word.assign({ Case: undefined, Person: undefined, Number: undefined, Gender: undefined });
  if (word.PronType === 'Prs') word.PronType = 'Dem';
}

/** A preposition and the pronoun for a thing are one word: *damit*, *worauf*; also *meinetwegen*, *seitdem*. */
export function mergePreposition(word: Word): void {
  const preposition = word.find('case');
  if (!preposition || word.upos !== 'PRON' || word.find('conj') || word.all('case').length > 1) return;
  const { lemma } = preposition;
  const isThing = word.lemma === 'was' || (word.PronType === 'Prs' && word.Kind === 'thing');
  const possessive = PERSONAL_PRONOUNS.get(word.lemma)?.possessive;
  if (lemma === 'wegen' && isThing) becomeAdverb(word, preposition, word.lemma === 'was' ? 'weswegen' : 'deswegen');
  else if (word.PronType === 'Prs' && isThing && AFTER_THAT.has(lemma))
    becomeAdverb(word, preposition, AFTER_THAT.get(lemma) as string);
  else if (lemma === 'wegen' && possessive)
    becomeAdverb(word, preposition, `${possessive.replace(/^euer/, 'eur').replace(/(?<!er)$/, 'e')}twegen`);
  else if (isThing && lemma === 'in' && word.Class === 'direction')
    becomeAdverb(word, preposition, word.lemma === 'was' ? 'wohin' : 'hinein');
  else if (isThing && PRONOMINAL.has(lemma)) {
    becomeAdverb(word, preposition, pronominalAdverb(word.lemma === 'was' ? 'wo' : 'da', lemma));
  }
}

/** Gives a verb the pronoun that stands for a phrase as its subject. */
export function addPronounFor(phrase: Word | undefined, verb: Word): void {
  if (!phrase) return;
  const {
    Person = '3',
    Number: number,
    Gender,
  } = phrase.find('conj') ? coordinated([phrase, ...phrase.all('conj')]) : (phrase.antecedent ?? phrase);
  const lemma = phrase.lemma === 'Sie' ? 'Sie' : personalLemma(Person, number, Gender);
  verb.add(lemma, 'PRON', 'nsubj').assign({ PronType: 'Prs', Person, Number: number, Gender });
}

// *Er*, *Sie*, *damit*; *jemand*, *nichts*.
export function choosePronoun(word: Word, { kind, formal, noun }: PronounRequest): void {
  if (kind) {
    word.lemma = INDEFINITES[kind];
    word.Number = 'Sing';
    word.PronType = kind === 'nobody' || kind === 'nothing' ? 'Neg' : 'Ind';
    word.Gender = kind === 'someone' || kind === 'nobody' ? 'Masc' : 'Neut';
    return;
  }
  word.lemma = formal && word.Person === '2' ? 'Sie' : personalLemma(word.Person, word.Number, word.Gender);
  if (word.lemma === 'Sie') word.set('Polite', 'Form');
  if (noun !== undefined || word.lemma === 'es') word.Kind ??= 'thing';
  if (word.Class !== 'direction') word.Class = undefined;
  mergePreposition(word);
}

// *Wohin* gehst du? *Woher* kommt er? *Worauf* wartest du?
export function chooseQuestionWord(word: Word, { kind }: WhRequest): void {
  word.lemma = QUESTION_WORDS[kind];
  const preposition = word.find('case');
  if (kind !== 'where') mergePreposition(word);
  else if (!preposition) word.lemma = DIRECTED.has(word.head?.lemma ?? '') ? 'wohin' : 'wo';
  else if (preposition.lemma === 'aus' || preposition.lemma === 'von') becomeAdverb(word, preposition, 'woher');
  else if (preposition.lemma === 'bis') word.lemma = 'wohin';
  else
    becomeAdverb(
      word,
      preposition,
      word.Class === 'direction' || /^(?:nach|zu)$/.test(preposition.lemma) ? 'wohin' : 'wo',
    );
}
