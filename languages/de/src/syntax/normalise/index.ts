import { capitalised, type EntryFinder, isNoun, isVerb, type Word } from '@kelma/core/plugin';
import { classOf } from '../../lexicon/describe.ts';
import { nounOf } from '../../lexicon/noun.ts';
import { pairAdverbs } from '../../ordering/pairs.ts';
import { modernSpelling } from '../../orthography/sharp-s.ts';
import { normaliseAdjective } from './adjectives.ts';
import { markClauses } from './clauses.ts';
import { guessInflection, normaliseNoun } from './nouns.ts';
import { normalisePronoun } from './pronouns.ts';
import { settleRelation } from './relations.ts';
import { normaliseVerb } from './verbs.ts';

/** A tagger that can't decide gives several lemmas: *Ort|Orten*, *denken|gedenken*, *er|es|sie*. */
function chooseLemma({ lemma, upos, Gender }: Word): string {
  if (lemma === 'er|es|sie') return 'sich';
  const lemmas = lemma.split('|').sort((a, b) => a.length - b.length);
  const fits = (noun: string): boolean => /^\p{Lu}/u.test(noun) && nounOf(noun).hasGender(Gender);
  return (upos === 'NOUN' && lemmas.find(fits)) || lemmas[0] || lemma;
}

/** A treebank may call *ein paar* an adjective, and *alles*, *niemand* or a finite verb with a capital a noun. */
function settleTag(word: Word): void {
  if (word.upos === 'ADJ' && word.lemma === 'paar' && word.find('nmod')) word.upos = 'PRON';
  if (word.upos !== 'NOUN' || !word.source) return;
  if (word.VerbForm === 'Fin') word.upos = 'VERB';
  else if (/^(?:all|beide|jemand|niemand)$/.test(word.lemma)) word.upos = 'PRON';
}

function modernise(word: Word): void {
  const lemma = modernSpelling(word.lemma);
  if (lemma !== word.lemma) word.assign({ Spelling: 'Old' }).lemma = lemma;
}

/** Brings a word of any German treebank to the lemmas and features that the rules expect. */
export function normalise(word: Word, lexicon: EntryFinder): void {
  settleTag(word);
  const { upos } = word;
  if (word.form === '' && upos !== 'PUNCT' && upos !== 'SYM' && word.lemma.includes('|'))
    word.lemma = chooseLemma(word);
  if (word.source && word.form === '' && word.lemma !== 'daß') modernise(word);
  if (word.getRare('Foreign') === 'Yes') word.form ||= word.lemma;
  if (word.xpos === 'NE' && !isNoun(word) && upos !== 'AUX') word.form ||= capitalised(word.lemma);
  if (upos === 'PRON' || upos === 'DET') normalisePronoun(word);
  else if (upos === 'NOUN' || upos === 'PROPN') normaliseNoun(word);
  else if (upos === 'ADJ' || upos === 'ADV') normaliseAdjective(word);
  else if (isVerb(word)) normaliseVerb(word);
  word.entry = lexicon.entryOf(word);
  if (upos === 'ADJ' || upos === 'ADV' || upos === 'PART') word.Class ??= classOf(word, lexicon);
  else if (word.source && isNoun(word)) guessInflection(word);
  if (!word.source) pairAdverbs(word);
  if (word.head) settleRelation(word);
  else if (word.source) markClauses(word);
}
