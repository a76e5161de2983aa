import type { Word } from '@kelma/core/plugin';
import { PERSONAL_PRONOUNS, WH_WORDS } from '../../lexicon/pronouns.ts';
import { DEPENDENT_FORM } from '../../marks.ts';

/** *Me*, *my* and *myself* all become *I*, with the features that tell them apart. */
export function normalisePronoun(word: Word): void {
  const lemma = word.lemma === 'i' ? 'I' : word.lemma === 'yourselves' ? 'yourself' : word.lemma;
  if (lemma === 'an') word.lemma = 'a';
  const isRelative = (lemma === 'that' || WH_WORDS.has(lemma)) && word.PronType !== 'Int' && word.PronType !== 'Dem';
  if (isRelative && word.base !== 'det' && word.head?.rel === 'acl:relcl') word.PronType = 'Rel';
  const pronoun = PERSONAL_PRONOUNS.get(lemma);
  if (!pronoun) return;
  if (word.lemma === 'yourselves') word.Number = 'Plur';
  if (lemma === pronoun.reflexive) word.Reflex = 'Yes';
  else if (word.rel === 'nmod:poss' || word.xpos === 'PRP$') word.Poss = 'Yes';
  else if (lemma !== pronoun.subject && lemma === pronoun.object) word.Case ??= 'Acc';
  else if (lemma !== pronoun.subject) word.Poss = 'Yes';
  // *Her* leaving: a tagger has another tag for *hers*.
  if (word.xpos === 'PRP$' ? word.rel !== 'nmod:poss' : word.base === 'nsubj' && lemma === pronoun.possessive)
    word.mark(DEPENDENT_FORM);
  // We *all* know it *all*; but *all* round you.
  for (const each of [...word.all('det'), ...(word.find('case') ? [] : word.all('advmod'))])
    if (/^(?:all|both|each)$/.test(each.lemma)) each.place ??= 'after';
  word.lemma = pronoun.subject;
  word.PronType ??= 'Prs';
  word.fill(pronoun.features);
  if (word.form !== '') word.form = lemma;
}
