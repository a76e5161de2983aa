import type { PluginLexicon, Word } from '@kelma/core/plugin';
import { adjectiveClass } from './adjectives.ts';
import { adverbClass } from './adverbs.ts';
import { feminineOf } from './feminines.ts';
import { isPlace, NAMES_WITH_ARTICLE } from './names.ts';
import { nounOf } from './nouns.ts';

/** A man's noun with a woman's gender stands for its feminine; but *die Leiter* is a ladder, unless it is a person. */
function feminise(word: Word): void {
  const noun = nounOf(word.lemma);
  if (noun.gender !== 'Masc' || !noun.isPerson || noun.declension('Masc').adjectivalStem !== undefined) return;
  if (noun.hasGender('Fem') && word.Kind !== 'person' && !word.lemma.endsWith('e')) return;
  const { head, after } = noun.parts;
  const feminine = feminineOf(head);
  if (feminine) word.lemma = word.lemma.slice(0, -(head + after).length) + feminine + after;
  else word.Gender = 'Masc';
}

function describeNoun(word: Word): void {
  if (word.Gender === 'Fem' && word.request?.type === 'noun') feminise(word);
  const noun = nounOf(word.lemma);
  word.Gender ??= noun.gender ?? (word.Number === 'Sing' ? 'Neut' : undefined);
  word.Class ??= noun.class;
  if (noun.isPerson) word.Kind ??= 'person';
  if (!noun.gender && !word.source) word.Number = 'Plur';
}

/** *Das schöne Berlin*, *die Deutsche Bank*; a person's name is feminine by its ending. */
function guessGender({ lemma, Kind, request }: Word): string | undefined {
  const noun = nounOf(lemma);
  const hasArticle = request?.type === 'noun' && request.det !== undefined;
  if (Kind !== 'person' && noun.isSure && (hasArticle || noun.parts.adjectives.length > 0)) return noun.gender;
  if (Kind === 'place' || Kind === 'thing') return 'Neut';
  return /^(?:Frau |\S+[ae](?: |$))/.test(lemma) ? 'Fem' : 'Masc';
}

function describeName(name: Word): void {
  const place = NAMES_WITH_ARTICLE.get(name.lemma);
  if (place && name.Kind !== 'person') name.fill(place);
  if (name.Gender === 'Masc' || name.Gender === 'Fem') name.Kind ??= 'person';
  if (name.Gender === undefined && isPlace(name.lemma)) name.Kind ??= 'place';
  name.Gender ??= guessGender(name);
}

export const lexicon: PluginLexicon = {
  describe(word) {
    switch (word.upos) {
      case 'NOUN':
        describeNoun(word);
        break;
      case 'PROPN':
        describeName(word);
        break;
      case 'ADJ':
        word.Class ??= word.base === 'amod' ? adjectiveClass(word.lemma) : adverbClass(word.lemma);
        break;
      case 'ADV':
      case 'PART':
        word.Class ??= adverbClass(word.lemma);
    }
  },
  knowsGender: (lemma) => nounOf(lemma).isSure,
};
