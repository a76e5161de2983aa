import { addPreposition, type DegreeRequest, type Word } from '@kelma/core/plugin';
import { inflectsForDegree } from '../morphology/degrees.ts';

/** The adverb of each degree, its own degree, and the word before what is compared. */
const DEGREES = {
  comparative: ['more', 'Cmp', 'than'],
  superlative: ['more', 'Sup', 'of'],
  equal: ['as', undefined, 'as'],
  less: ['less', 'Cmp', 'than'],
  least: ['less', 'Sup', 'of'],
} as const;

// *Faster than* the bus, *more smoothly*, *as fast as*, *the fastest of* all.
export function compare(word: Word, { degree, than }: DegreeRequest): void {
  const [adverb, feature, preposition] = DEGREES[degree];
  if ((degree === 'comparative' || degree === 'superlative') && inflectsForDegree(word)) word.Degree = feature;
  else word.add(adverb, 'ADV', 'advmod').Degree = feature;
  if (feature === 'Sup' && word.upos === 'ADJ' && word.base === 'xcomp') word.add('the', 'DET', 'det');
  // *The fastest in town* has its preposition.
  if (than && !(feature === 'Sup' && than.find('case'))) addPreposition(than, preposition);
}
