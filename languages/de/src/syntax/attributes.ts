import {
  type NounRequest,
  type PronounRequest,
  PUNCTUATED,
  type SyntaxContext,
  type SyntaxRules,
  setOff,
  setOffApposition,
  WHOLE,
  type Word,
  when,
} from '@kelma/core/plugin';
import { NEVER_ADJECTIVES } from '../lexicon/adverbs.ts';
import { DISTANCE, LABEL, NOMINALISED } from '../marks.ts';
import { avoidHiddenGenitive } from './genitive.ts';
import { governAdjective } from './objects.ts';

// What nouns and pronouns do alike with their modifiers.

/** *Zwei Tage* vor der Wahl, *150 m* hinter dem Ziel. */
const isDistance = (word: Word): boolean =>
  !word.find('case') && (word.numeral !== undefined || word.Class === 'time' || word.find('nummod') !== undefined);

/** Only adjectives and adverbs can change their side of a noun, and a word that can't be an adjective is none. */
function placeAttributes(noun: Word, _: unknown, context: SyntaxContext): void {
  for (const word of noun.dependents) {
    if (word.base === 'amod' && NEVER_ADJECTIVES.has(word.lemma))
      Object.assign(word, { upos: 'ADV', rel: 'advmod', Class: undefined });
    if (word.upos === 'ADV') context.lookUp(word);
    else governAdjective(word);
    // Ein Tag, *kalt und grau*, begann.
    if (word.place === 'after' && word.base === 'amod' && word.dependents.length > 0) setOff(word);
    if (word.lin === 0 || word.upos === 'ADV' || word.upos === 'ADJ') continue;
    if (word.place === 'before' && noun.find('case') && isDistance(word)) word.mark(DISTANCE).rel = 'obl';
    word.place = undefined;
    word.lin = 0;
  }
  if (noun.upos === 'PRON') followPronoun(noun);
}

// Etwas *Neues*, jemand *Fremdes*, alles *Gute*, ich *Arme*; wir *Lehrer*.
function followPronoun(pronoun: Word): void {
  if (pronoun.find('amod') ?? pronoun.find('det')) avoidHiddenGenitive(pronoun);
  const isPersonal = pronoun.PronType === 'Prs';
  for (const noun of pronoun.all('compound')) noun.rel = 'appos';
  for (const first of pronoun.all('amod')) {
    for (const adjective of first.place === 'after' ? [] : [first, ...first.all('conj')]) {
      adjective.mark(NOMINALISED).assign({ Gender: isPersonal ? undefined : 'Neut' });
      if (pronoun.lemma === 'alles' || pronoun.Number === 'Plur') adjective.set('Decl', 'Weak');
    }
  }
}

// Meine Chefin *Anna*, Seite *17*, wir *Lehrer*, ein Glas *Wasser*; but Anna, *meine Chefin*, kommt.
function isClose(apposition: Word): boolean {
  const noun = apposition.head as Word;
  if (apposition.is(WHOLE)) return true;
  if (noun.upos === 'PRON') return apposition.upos === 'NOUN' && apposition.dependents.every(isAttribute);
  const isName = apposition.canned || (apposition.upos === 'PROPN' && apposition.dependents.every(extendsName));
  if (!isName || noun.upos !== 'NOUN') return false;
  // Die Burg *Eltz* an der Mosel; but der Minister für Verkehr, *Jan Roth*.
  const isBeforeAttributes = noun.Kind !== 'person' && noun.all('nmod').every((word) => word.find('case'));
  if (isBeforeAttributes && noun.find('nmod') && !apposition.is(PUNCTUATED)) apposition.mark(LABEL);
  return isBeforeAttributes || !noun.find('nmod');
}

/** Die Städte Bonn *und Köln*, die Stadt Bozen *(Bolzano)*. */
const extendsName = (word: Word): boolean => word.base === 'conj' || word.is(PUNCTUATED);

const isAttribute = ({ base }: Word): boolean => base === 'amod' || base === 'nummod' || base === 'compound';

export const attributeRules: SyntaxRules<NounRequest | PronounRequest> = {
  'place the attributes': placeAttributes,
  'set off an apposition': when('appos', setOffApposition(isClose)),
};
