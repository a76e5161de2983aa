import { commaSide, type EntryFinder, isAuxiliary, rankIn, sortAmong, type Word } from '@kelma/core/plugin';
import { placeInChain } from '../../agreement/verb-forms.ts';
import { LATE_ADVERBS, LEADING_LINKS } from '../../lexicon/fixed-orders.ts';
import { isGraded } from '../../lexicon/odd-forms.ts';
import { AFTERTHOUGHT, COMMON_NOUN, GRADED, SHARING, STANDARD } from '../../marks.ts';

const introducesStandard = ({ base, lemma }: Word): boolean =>
  (base === 'case' || base === 'mark') && /^(?:than|as|that)$/.test(lemma);

/** Settles how a treebank's word inflects, where its lemma and features leave that open. */
export function readInflection(word: Word, lexicon: EntryFinder): void {
  const { lemma, upos, Degree } = word;
  // *Have got* is commoner than *have gotten*.
  if (lemma === 'get') word.inflection = 'irregular';
  // A participle in a name may be its own lemma: the *Looking* Glass.
  if (word.VerbForm !== 'Fin' && upos === 'VERB' && /^[A-Z]\w*[aeiou]\w*(?:ing|[^be]ed)$/.test(lemma))
    word.form ||= lemma;
  // Older treebanks let the last part of a broken word head it, and give the others lemmas: *half* way.
  const isFirstPart = word.base === 'goeswith' && word.source?.lemma && word.head?.upos !== 'X';
  if (isFirstPart && (word.xpos === 'GW' || word.xpos === 'AFX')) word.place ??= 'before';
  if ((Degree === 'Cmp' || Degree === 'Sup') && isGraded(lemma.toLowerCase())) word.mark(GRADED);
  if (upos === 'PROPN' && word.Number === 'Plur' && !lemma.endsWith('man')) {
    if (lexicon.entry(lemma, 'NOUN').pluralOnly) word.form ||= lemma;
    word.mark(COMMON_NOUN);
  }
}

/** It *works well*, we *went there*. */
function followsItsVerb(adverb: Word, lexicon: EntryFinder): boolean {
  const verb = adverb.head as Word;
  if (adverb.base !== 'advmod' || verb.upos !== 'VERB' || verb.lemma === 'be' || adverb.find('punct')) return false;
  const isActive = verb.find('nsubj')?.rel === 'nsubj' || verb.VerbForm === 'Inf';
  if (!isActive || adverb.find('advmod')?.lemma === 'how' || adverb.find('obl') || adverb.find('advcl')) return false;
  if (adverb.lemma === 'well' && /^(?:may|might|can|could)$/.test(verb.find('aux')?.lemma ?? '')) return false;
  // You had *better* go; it is *best* left alone.
  if ((adverb.Degree === 'Cmp' || adverb.Degree === 'Sup') && (adverb.lemma !== 'well' || verb.VerbForm !== 'Fin'))
    return false;
  return (
    LATE_ADVERBS.has(adverb.lemma) ||
    (lexicon.entry(adverb.lemma, 'ADV').class === 'place' && !/^(?:t?here|nowhere)$/.test(adverb.lemma))
  );
}

const hasOnly = (word: Word, relations: RegExp): boolean => word.dependents.every(({ base }) => relations.test(base));

/** UD hangs what conjuncts share from the first. Where the others have nothing of their own, it follows them all. */
function markSharing(head: Word): void {
  const conjuncts = head.all('conj');
  if (conjuncts.length === 0) return;
  const sharesObject =
    head.upos === 'VERB' &&
    head.find('obj')?.upos === 'NOUN' &&
    conjuncts.every((verb) => verb.upos === 'VERB' && hasOnly(verb, /^(?:cc|punct|compound)$/));
  const sharesAttribute =
    head.upos === 'NOUN' &&
    !head.find('cop') &&
    !head.find('appos') &&
    (head.find('acl') ?? head.all('nmod').find((noun) => noun.rel === 'nmod')) &&
    conjuncts.every((noun) => noun.upos === 'NOUN' && hasOnly(noun, /^(?:cc|punct)$/));
  if (sharesObject || sharesAttribute) for (const conjunct of conjuncts) conjunct.mark(SHARING);
}

const linkRank = rankIn(LEADING_LINKS);

/** Puts function words in the order in which syntax makes them, and marks the phrases that stand late. */
export function readDependents(head: Word, lexicon: EntryFinder): void {
  const auxiliaries = head.dependents.filter(isAuxiliary);
  // Syntax has made *be able to*, in its order.
  if (auxiliaries.every(({ upos }) => upos !== 'ADJ' && upos !== 'PART')) sortAmong(head, auxiliaries, placeInChain);
  sortAmong(head, [...head.all('case'), ...head.all('advmod').filter(({ lemma }) => lemma === 'all')], linkRank);
  sortAmong(head, head.all('mark'), linkRank);
  if (head.source) markSharing(head);
  for (const word of head.dependents) {
    if (word.source && followsItsVerb(word, lexicon)) word.place ??= 'after';
    const isComplement = head.base === 'amod' && /^(?:obl|advcl|ccomp)$/.test(word.base);
    if (isComplement && word.dependents.some(introducesStandard)) word.mark(STANDARD);
    else if (/^(?:obl|advmod|advcl|nmod|discourse)$/.test(word.base) && commaSide(word) === 'before')
      word.mark(AFTERTHOUGHT);
  }
}
