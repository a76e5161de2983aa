import type { Word } from '@kelma/core/plugin';
import { genderCell, otherSpellings } from '@kelma/romance';
import { SPELLINGS } from '../lexicon/facts.generated.ts';
import { AGREEING_WORDS } from '../lexicon/pronouns.ts';
import { ANY_POSSESSOR, NEGATED } from '../marks.ts';

const spellings = otherSpellings(SPELLINGS);

/** The subject of the nearest clause, unless the word is part of it. */
function subjectAbove(word: Word): Word | undefined {
  for (let branch = word; branch.head; branch = branch.head) {
    // An order has the person of its unsaid subject.
    const subject = branch.head.Mood === 'Imp' ? branch.head : branch.head.find('nsubj');
    if (subject && subject !== branch) return subject;
  }
  return undefined;
}

/** A possessor is mostly the subject, the writer or the reader. */
function likelyPossessives(possessive: Word): string[] {
  const subject = subjectAbove(possessive);
  if (subject?.Person === '1') return [subject.Number === 'Plur' ? 'notre' : 'mon'];
  if (subject?.Person === '2') return [subject.Number === 'Plur' ? 'votre' : 'ton'];
  return subject?.Number === 'Plur' || subject?.find('conj') ? ['leur'] : ['votre', 'notre'];
}

function otherDeterminers(word: Word): string[] | undefined {
  const formOf = (lemma: string): string => AGREEING_WORDS.get(lemma)?.[genderCell(word)] as string;
  // Some treebanks give every possessive the lemma *son*, and no possessor.
  if (word.is(ANY_POSSESSOR)) return likelyPossessives(word).map(formOf);
  if (word.lemma !== 'un' || (word.Number !== 'Plur' && !word.is(NEGATED))) return undefined;
  return [word.form === 'de' ? formOf('un') : 'de'];
}

/** The forms that a treebank's lemma and features leave open, for the model to choose from. */
export function variants(word: Word): readonly string[] | undefined {
  if (word.upos === 'DET') return otherDeterminers(word);
  // Si *l'on* veut; but si *on* le veut.
  if (word.form === 'on' && /^(?:que|si|où|et|ou)$/.test(word.previous?.form ?? ''))
    return word.next?.form.startsWith('l') ? undefined : ["l'on"];
  return word.form === 'peux' && word.Person === '1' ? ['puis'] : spellings(word);
}
