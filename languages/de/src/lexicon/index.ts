import type { PluginLexicon, Word } from '@kelma/core/plugin';
import { adjectiveClass } from './adjectives.ts';
import { adverbClass } from './adverbs.ts';
import { NAMES_WITH_ARTICLE } from './names.ts';
import { nounOf } from './nouns.ts';

function describeNoun(word: Word): void {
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
