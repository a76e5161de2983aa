import { addPreposition, type NounRequest, type SyntaxRules, setOff, type Word } from '@kelma/core/plugin';

const isMass = (noun: Word): boolean => noun.Class === 'mass' || noun.Class === 'uncountable';

function settleNumber(noun: Word, { det, quantity }: NounRequest): void {
  if (det === 'every' && quantity === undefined) noun.Number = 'Sing';
  if (noun.Class === 'uncountable' && quantity === undefined) noun.Number = 'Sing';
  noun.Number ??= (det === 'howMany' || det === 'all') && !isMass(noun) && noun.upos === 'NOUN' ? 'Plur' : 'Sing';
}

function count(noun: Word, { quantity }: NounRequest): void {
  const numeral = quantity === undefined ? undefined : noun.find('nummod');
  if (!numeral) return;
  if (noun.base === 'compound') {
    // A *3-day* trip.
    noun.Number = 'Sing';
    const hyphen = numeral.add('-', 'PUNCT', 'punct');
    hyphen.place = 'after';
    hyphen.xpos = 'HYPH';
  } else if (noun.Class === 'uncountable') {
    // Three *pieces of* advice.
    const substance = noun.add(noun.lemma, 'NOUN', 'nmod');
    substance.Number = 'Sing';
    substance.add('of', 'ADP', 'case');
    for (const modifier of [...noun.all('amod'), ...noun.all('compound')])
      if (!modifier.numeral) substance.attach(modifier);
    noun.lemma = 'piece';
    noun.Class = undefined;
  }
}

/** *Mary's*, *my*, *whose*; *Mary and John's*, but *Mary's and my*. */
function markPossessive(phrase: Word): void {
  const conjuncts = [phrase, ...phrase.all('conj')];
  const hasPossessiveForm = ({ PronType, upos }: Word): boolean =>
    upos === 'PRON' && (PronType === 'Prs' || PronType === 'Rel' || PronType === 'Int');
  for (const word of conjuncts.some(hasPossessiveForm) ? conjuncts : [phrase]) {
    if (!hasPossessiveForm(word)) word.add("'s", 'PART', 'case');
    else {
      word.Poss = 'Yes';
      if (word.PronType === 'Int') word.lemma = 'who';
    }
  }
}

function isHeavy(phrase: Word): boolean {
  return [phrase, ...phrase.all('conj')].some(
    (word) =>
      word.find('acl') || word.find('appos') || word.find('case') || word.all('nmod').some(({ rel }) => rel === 'nmod'),
  );
}

function possess(noun: Word, request: NounRequest): void {
  if (noun.Case === 'Gen' && noun.rel !== 'nmod:poss') markPossessive(noun);
  const possessor = noun.find('nmod:poss');
  if (!possessor) return;
  const { det = 'definite' } = request;
  const isDeterminer = det === 'definite' || det === 'all';
  if (isDeterminer && !isHeavy(possessor)) {
    markPossessive(possessor);
    if (det === 'definite') request.det = undefined;
    return;
  }
  // A friend *of mine*, a friend *of Mary's*; the roof *of the house that we built*.
  request.det = det;
  const isPerson =
    possessor.PronType === 'Prs' ? possessor.lemma !== 'it' : possessor.upos === 'PROPN' && possessor.Kind === 'person';
  if (isPerson && !isHeavy(possessor)) markPossessive(possessor);
  possessor.rel = 'nmod';
  if (possessor.find('case')?.upos !== 'ADP') addPreposition(possessor, 'of');
}

function determine(noun: Word, { det, quantity }: NounRequest): void {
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

// An *$8* ticket; the *September 7* meeting.
function putValuesFirst(noun: Word): void {
  for (const word of noun.all('nmod')) {
    if (word.rel === 'nmod' && word.canned && word.upos !== 'X' && !word.find('case')) word.rel = 'compound';
  }
}

function setOffApposition(noun: Word): void {
  const apposition = noun.find('appos');
  if (apposition) setOff(apposition);
}

export const nounRules: SyntaxRules<NounRequest> = {
  'settle the number': settleNumber,
  count,
  possess,
  determine,
  'put values first': putValuesFirst,
  'set off an apposition': setOffApposition,
};
