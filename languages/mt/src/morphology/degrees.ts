import type { Word } from '@kelma/core/plugin';
import { listedAdjective } from '../lexicon/adjectives.ts';
import { ADVERB_COMPARATIVES } from '../lexicon/adverbs.ts';
import { agreeingForm } from './adjectives.ts';

/** *Akbar*, *aħjar*; nothing for a word that takes *aktar*. */
export function comparativeOf(word: Word): string | undefined {
  const { lemma } = word;
  return (
    word.getRare('Comparative') ??
    (word.upos === 'ADV' ? ADVERB_COMPARATIVES.get(lemma) : listedAdjective(lemma)?.comparative)
  );
}

// *Akbar*; *aktar importanti*; *kbira*.
export function inflectGradable(word: Word): string {
  const isCompared = word.Degree === 'Cmp' || word.Degree === 'Sup';
  const comparative = isCompared ? comparativeOf(word) : undefined;
  if (comparative) return comparative;
  const form = word.upos === 'ADJ' ? agreeingForm(word.lemma, word) : word.lemma;
  return isCompared && !/^(aktar|iktar|iżjed|inqas|anqas)$/.test(form) ? `aktar ${form}` : form;
}
