import { hasComma, isVerb, type Word, wordSet } from '@kelma/core/plugin';
import { looksEnglish } from '../../lexicon/compounds.ts';
import { TENS } from '../../lexicon/numbers.ts';
import {
  COMPARATIVE,
  COMPARING,
  ENGLISH_ENDING,
  MALTESE_ADJECTIVE,
  NUMBERED,
  NUMBERED_BY_TENS,
  TITLES,
} from '../../lexicon/treebank-forms.ts';
import { AFTER_CLAUSE, LATE, OPENS_CLAUSE, PRENOMINAL, SHARING, SUPERLATIVE } from '../../marks.ts';

const isArticle = ({ lemma }: Word): boolean => lemma.endsWith('l-');

/** Ktieb *wieħed*; Mejju *2015*; € *5*; laqgħa *Nru 60*; 7:*26*; is-snin *tmenin*. */
function followsItsNoun(numeral: Word, noun: Word): boolean {
  const { lemma } = numeral;
  if (/^\d+$/.test(noun.lemma) || numeral.dependents.some((word) => NUMBERED.has(word.lemma.toLowerCase())))
    return true;
  if (NUMBERED_BY_TENS.has(noun.lemma) && (TENS.includes(lemma) || /^[2-9]0$/.test(lemma))) return true;
  const isSingular = noun.form !== '' || noun.Number === 'Sing';
  const isLabel =
    noun.upos === 'PROPN' || (isSingular && NUMBERED.has(noun.lemma.toLowerCase()) && /^\d[^-]*$/.test(lemma));
  return isLabel || /^[€$£]$/.test(noun.lemma) || /^(?:wieħed|waħda|(?:19|20)\d\d)$/.test(lemma);
}

/** *Power* station: an English phrase keeps its order. But il-bullying *inġust*, and kanzunetti *country*. */
function isEnglishAttribute(word: Word, noun: Word): boolean {
  if (word.upos === 'VERB' || MALTESE_ADJECTIVE.test(word.lemma)) return false;
  if (/[ċġħż]|[aiu]$|iet$/.test(noun.lemma) && noun.upos !== 'X' && !looksEnglish(noun.lemma)) return false;
  return [word, noun].some(({ upos, lemma }) => upos === 'X' || looksEnglish(lemma) || ENGLISH_ENDING.test(lemma));
}

/** *Mr Speaker:* …; *(b)* …; *12 -* … */
function isLabel(word: Word): boolean {
  const closers =
    /^(?:\p{L}|[ivx]+|\d{1,2})$/iu.test(word.lemma) && word.dependents.every(({ base }) => base === 'punct')
      ? ':).-'
      : ':';
  return !isVerb(word) && word.all('punct').some(({ lin, lemma }) => lin > 0 && closers.includes(lemma));
}

/** Finds the dependents of a word that stand on the side that is not their usual one. */
export function markModifiers(head: Word): void {
  const hasArticle = head.all('det').some(isArticle) || head.all('case').some(isArticle);
  for (const word of head.dependents) {
    const { base, lemma, Degree } = word;
    if (base === 'nummod' && followsItsNoun(word, head)) word.mark(LATE);
    else if ((base === 'list' || base === 'parataxis') && isLabel(word)) word.mark(OPENS_CLAUSE);
    else if (base === 'appos' && word.find('acl') && head.find('acl')) word.mark(AFTER_CLAUSE);
    else if (base === 'vocative' && !hasComma(word, 'after')) word.mark(LATE);
    if (base !== 'amod') continue;
    // *L-akbar* dar; l-*unika* dar; l-*aktar* dar sabiħa.
    const adverb = word.all('advmod').find((each) => COMPARING.has(each.lemma));
    if (hasArticle && !word.find('det')) adverb?.mark(SUPERLATIVE);
    const singlesOut = Degree === 'Cmp' || COMPARATIVE.test(lemma) || /^uni(?:k[ua]|ċi)$/.test(lemma);
    if (Degree === 'Sup' || (hasArticle && singlesOut && !word.find('det'))) word.mark(SUPERLATIVE);
    else if (TITLES.includes(lemma.toLowerCase()) || lemma === 'ebda' || isEnglishAttribute(word, head))
      word.mark(PRENOMINAL);
  }
}

const OWN_WORDS: ReadonlySet<string> = wordSet('cc punct det case compound flat');

/** Whether a conjunct shares what follows the first: ittri *u kotba* li qrajt; miktub *u ffirmat* minnha. */
function isSharing(conjunct: Word, head: Word): boolean {
  if (isVerb(conjunct) !== isVerb(head) || !conjunct.dependents.every(({ base }) => OWN_WORDS.has(base))) return false;
  if (!isVerb(head)) return head.upos !== 'ADJ' && !head.Clause;
  return conjunct.xpos === 'PART_PASS' || conjunct.VerbForm === 'Part';
}

export function markConjuncts(head: Word): void {
  for (const conjunct of head.all('conj').toSorted((a, b) => a.lin - b.lin)) {
    if (!isSharing(conjunct, head)) return;
    conjunct.mark(SHARING);
  }
}
