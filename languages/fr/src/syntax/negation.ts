import type { Word } from '@kelma/core/plugin';
import { isVerb, wordSet } from '@kelma/core/plugin';
import type { NegationDifferences } from '@kelma/romance';
import { isNegated } from '@kelma/romance';
import { setArticle } from './determiners.ts';

// Il *ne* vient *pas*; il *ne* vient *plus*; *sans* rien dire.
export const negation: NegationDifferences = {
  negator: 'ne',
  reinforcer: 'pas',
  negativeWhenNegated: wordSet('plus que'),
  without: 'sans',
};

/** The objects that a negation reaches: the verb's own, and those of its infinitives. */
function negateObjects(verb: Word): void {
  for (const object of verb.all('obj')) {
    const conjuncts = [object, ...object.all('conj')];
    const isNeither = object.find('cc')?.Polarity === 'Neg';
    if (object.Class !== 'wh') for (const noun of conjuncts) setArticle(noun, isNeither ? undefined : 'de');
  }
  for (const infinitive of verb.all('xcomp'))
    if (isVerb(infinitive) && !infinitive.find('mark')) negateObjects(infinitive);
}

// Je ne mange pas *de* pomme; sans manger *de* pain; ni pomme ni poire.
export function deUnderNegation(verb: Word): void {
  if ((isNegated(verb) || verb.find('mark')?.Polarity === 'Neg') && verb.lemma !== 'être') negateObjects(verb);
}

// Des messages *non* lus, *jamais* lus.
export function negateParticiple(verb: Word): void {
  if (verb.VerbForm !== 'Part' || verb.find('aux') || !isNegated(verb)) return;
  for (const adverb of verb.all('advmod')) {
    if (adverb.Class === 'negator') adverb.detach();
    else if (adverb.lemma === 'pas') adverb.lemma = 'non';
  }
}
