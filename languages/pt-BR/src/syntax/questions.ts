import { type ClauseRequest, ownSubject, type WhRequest, type Word } from '@kelma/core/plugin';
import { askedPhrase, isDefinite, isLonePronoun, prepositionOf } from '@kelma/romance';

// *O que* ele fez? *De que* ele fala? *Aonde* ele vai? *Onde*, which has its *em* in it.
export function adjustQuestionWord(word: Word, { kind }: WhRequest): void {
  const preposition = prepositionOf(word);
  if (kind === 'what' && !preposition) word.add('o', 'DET', 'det').assign({ Gender: 'Masc', Number: 'Sing' });
  if (kind === 'where' && preposition?.lemma === 'em') preposition.detach();
}

// Onde *está o livro*? Quem *é o gerente*? *Qual* é o problema? Ele saiu porque viu *o quê*?
export function askInPortuguese(verb: Word, request: ClauseRequest): void {
  const { wh } = request;
  if (!wh) return;
  const phrase = askedPhrase(request);
  if (!phrase && wh.lemma.endsWith('que')) wh.lemma = wh.lemma.replace(/que$/, 'quê');
  const subject = ownSubject(verb);
  const isCopula = verb.lemma === 'ser' || verb.lemma === 'estar' || verb.lemma === 'ficar';
  if (!phrase || !subject || phrase === subject || !isCopula || phrase.head !== verb) return;
  if (phrase.base !== 'xcomp' && (verb.find('xcomp') || phrase.lemma === 'por que')) return;
  if (!isLonePronoun(subject) || phrase.lemma === 'quem') subject.place = 'after';
  if (phrase.lemma === 'que' && phrase.base === 'xcomp' && isDefinite(subject) && !prepositionOf(phrase)) {
    phrase.setDependents([]);
    phrase.lemma = 'qual';
    phrase.upos = 'ADJ';
  }
}
