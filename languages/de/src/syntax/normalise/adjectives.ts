import type { Word } from '@kelma/core/plugin';
import { OF_DEGREE } from '../../lexicon/adverbs.ts';
import { isInfinitive, isUnaccusative } from '../../lexicon/conjugations.ts';
import { ADJECTIVE_SUFFIX, ENDS_BY_CHANCE, NO_COMPARATIVE } from '../../lexicon/treebanks.ts';

const ADJECTIVE_ENDING = /e[mnrs]?$/;

/** An adjective before its noun declines, and one that stands for a noun; any other has no use for a case. */
function declines(word: Word): boolean {
  const { xpos, base } = word;
  if (xpos === 'ADJD' || xpos === 'ADV' || word.upos === 'ADV' || base === 'compound' || base === 'advmod')
    return false;
  // In *ganz* Amerika.
  if (word.lemma === 'ganz' && word.head?.upos === 'PROPN' && !word.head.find('det')) return false;
  if (xpos === 'ADJA' || word.find('det')) return true;
  if (base === 'conj') return word.head?.upos === 'ADJ' ? declines(word.head) : word.Case !== undefined;
  if (base === 'amod') return word.head?.upos !== 'ADJ' || word.Case !== undefined;
  return word.Case !== undefined && !word.find('cop');
}

/** *New*, *US*, *riesigen*: no ending can be added to these. */
function isFinished(word: Word, isDeclined: boolean): boolean {
  const { lemma } = word;
  if (!isDeclined) return word.Degree === 'Cmp' && lemma === 'mehr';
  if (word.Degree === 'Cmp' && lemma.endsWith('er')) return false;
  if (word.xpos === 'ADJA' && /(?:sch|[^i]en|on)en$/.test(lemma)) return true;
  if (/^\p{Lu}[^-]*$/u.test(lemma) && !ADJECTIVE_SUFFIX.test(lemma) && !/^(?:Deutsch|Neu|Alt|Groß|Klein)$/.test(lemma))
    return true;
  if (/e[mrs]$/.test(lemma) && !NO_COMPARATIVE.test(lemma) && !ENDS_BY_CHANCE.test(lemma)) return true;
  // *Eigen* and *gehalten* only seem to have one.
  if (lemma.endsWith('en') && !isInfinitive(lemma)) return false;
  return ADJECTIVE_ENDING.test(lemma) && ADJECTIVE_SUFFIX.test(lemma.replace(ADJECTIVE_ENDING, ''));
}

/** *Später* is a comparative that a treebank leaves unmarked; the lemmas *früher* and *letzt* show their degree already. */
function degreeOf(word: Word, isDeclined: boolean): Word['Degree'] {
  const { lemma, Degree } = word;
  if (Degree === 'Cmp' && /[^i]er(?:e[mnrs]?)?$/.test(lemma) && !NO_COMPARATIVE.test(lemma)) return undefined;
  if (Degree === 'Sup' && lemma === 'letzt') return undefined;
  if (isDeclined || !/^(?:spät|lieb|fern)$/.test(lemma)) return Degree;
  const isGraded = word.all('advmod').some((adverb) => OF_DEGREE.has(adverb.lemma) && adverb.lemma !== 'etwas');
  return !isGraded && (word.upos === 'ADV' ? !Degree : word.base === 'amod') ? 'Cmp' : Degree;
}

export function normaliseAdjective(word: Word): void {
  if (!word.source) return;
  const isDeclined = declines(word);
  const hasItsForm = isFinished(word, isDeclined);
  word.Degree = degreeOf(word, isDeclined);
  if (!isDeclined) {
    word.Case = undefined;
    if (word.base === 'amod') word.rel = 'advmod:attr';
  }
  if (word.form !== '') return;
  // *Abends* has the lemma *Abend*.
  if (word.upos === 'ADV' && /^\p{Lu}.*(?:tag|bend|acht|orgen|woch)$|^(?:Abend|Nacht)$/u.test(word.lemma))
    word.form = `${word.lemma.toLowerCase()}s`;
  else if (/^\d+$/.test(word.lemma) && word.base === 'amod')
    word.form = word.find('punct')?.lemma === '.' ? word.lemma : `${word.lemma}.`;
  else if (hasItsForm) word.form = word.lemma;
  // *Ist unterteilt* has the lemma *unterteilen*.
  else if ((word.upos === 'ADJ' || word.xpos === 'ADJD' || word.xpos === 'VVPP') && isInfinitive(word.lemma)) {
    word.VerbForm = 'Part';
    if (isDeclined && word.find('obj') && !isUnaccusative(word.lemma)) word.Tense ??= 'Pres';
    // Der *zu findende* Fehler.
    if (isDeclined && word.find('mark')?.lemma === 'zu') word.Tense = 'Pres';
  }
}
