import type { NounRequest, Word } from '@kelma/core/plugin';

const isMass = (noun: Word): boolean => noun.Class === 'mass' || noun.Class === 'uncountable';

// Every *file*; all *files*, but all *water*.
export function settleNumber(noun: Word, { det, quantity }: NounRequest): void {
  if (det === 'every' && quantity === undefined) noun.Number = 'Sing';
  if (noun.Class === 'uncountable' && quantity === undefined) noun.Number = 'Sing';
  noun.Number ??= (det === 'howMany' || det === 'all') && !isMass(noun) && noun.upos === 'NOUN' ? 'Plur' : 'Sing';
}

// *The* file, *a* file, *how many* files, *all* her files.
export function determine(noun: Word, { det, quantity }: NounRequest): void {
  switch (det) {
    case undefined:
      return;
    case 'definite':
      if (noun.upos === 'PROPN' && /^the /i.test(noun.lemma)) return;
      noun.add('the', 'DET', 'det').Definite = 'Def';
      return;
    case 'indefinite':
      // *Files*, *water* and *3 files* have no article.
      if (noun.Number === 'Sing' && quantity === undefined && !isMass(noun))
        noun.add('a', 'DET', 'det').Definite = 'Ind';
      return;
    case 'howMany':
      noun.add(noun.Number === 'Plur' ? 'many' : 'much', 'ADJ', 'det').add('how', 'ADV', 'advmod').PronType = 'Int';
      return;
    case 'all':
      noun.add(det, 'DET', noun.find('nmod:poss') ? 'det:predet' : 'det');
      return;
    default:
      noun.add(det === 'partitive' ? 'some' : det, 'DET', 'det');
  }
}
