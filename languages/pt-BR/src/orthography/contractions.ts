import { type OrthographyRule, type Word, wordList } from '@kelma/core/plugin';
import { contraction, isClitic } from '@kelma/romance';

/** *De* becomes *d-* and *em* becomes *n-* before each of these. */
const AFTER_DE_AND_EM = wordList(`o a os as ele ela eles elas este esta estes estas isto esse essa esses essas isso
  aquele aquela aqueles aquelas aquilo`);

const TABLE = `${AFTER_DE_AND_EM.map((word) => `de ${word} d${word}, em ${word} n${word},`).join(' ')}
  a o ao, a a à, a os aos, a as às, a aquele àquele, a aquela àquela, a aqueles àqueles, a aquelas àquelas, a aquilo àquilo,
  em um num, em uma numa, em uns nuns, em umas numas, de entre dentre,
  por o pelo, por a pela, por os pelos, por as pelas, de aqui daqui, de aí daí, de ali dali, a onde aonde,
  com mim comigo, com ti contigo, com si consigo, com nós conosco, com vós convosco`;

function startsSubject(word: Word, verb: Word | undefined): boolean {
  const phrase = word.head === verb ? word : word.head;
  return phrase?.head === verb && phrase?.base === 'nsubj';
}

/** Antes *de o* menino sair, antes *de ele* sair: the subject of an infinitive stays apart, and so does a clitic. */
function allows(preposition: Word, next: Word): boolean {
  if (preposition.upos === 'DET' || isClitic(next) || next.upos === 'SCONJ') return false;
  if (next.upos === 'ADP') return next.form === 'entre';
  if (next.upos === 'PROPN' || next.upos === 'NOUN' || next.upos === 'X' || next.upos === 'NUM') return false;
  return preposition.base !== 'mark' || !startsSubject(next, preposition.head);
}

// *Do* livro, *nesta* casa, *à* praia, *comigo*.
export const contractions: OrthographyRule = contraction(TABLE, allows);
