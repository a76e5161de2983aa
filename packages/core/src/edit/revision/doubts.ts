import { show } from '../../errors.ts';
import { subjectOf } from '../../syntax/control.ts';
import { isNoun } from '../../syntax/roles.ts';
import type { Word } from '../../tree/word.ts';
import type { Baseline, Original } from '../baseline.ts';
import type { Draft } from '../draft.ts';
import { areAlike } from '../letters.ts';
import type { Spelt } from './spelling.ts';

const isModifier = ({ upos, VerbForm, base }: Word): boolean =>
  (upos === 'DET' || upos === 'ADJ' || VerbForm === 'Part') && (base === 'det' || base === 'amod' || base === 'acl');

const lastLetter = (form: string): string => form.normalize('NFD').replace(/\p{M}/gu, '').slice(-1);

/** The lemma and features in the tree give another word than the text has: *seiner* for *seine*. */
function isMisread({ source: { form, feats }, word }: Original): boolean {
  if (!form || form === word.form || !feats?.Number || feats.Typo === 'Yes') return false;
  if (!/\p{L}$/u.test(form) || !/\p{L}$/u.test(word.form)) return false;
  return (
    !areAlike(lastLetter(form), lastLetter(word.form)) ||
    Math.abs(form.length - word.form.length) > (word.upos === 'NOUN' ? 1 : 2)
  );
}

/** A name that has a gender from neither the tree, nor an article, nor the lexicon. */
function hasGuessedGender({ pipeline }: Draft, name: Word): boolean {
  if (name.upos !== 'PROPN' || name.source?.feats?.Gender || name.find('det') || name.find('conj')) return false;
  return (pipeline.dictionary.sourceOf(name.lemma, 'PROPN', 'gender') ?? 'guess') === 'guess';
}

/** Refuses an edit in which a new form rests on a fact that the tree lacks, or seems to have wrong. */
export function refuseDoubtfulForms(draft: Draft, baseline: Baseline, all: readonly Spelt[]): void {
  const checkedNouns = new Set<Word>();
  for (const { word, original, isChanged } of all) {
    if (!isChanged) continue;
    const head = word.head as Word;
    if (isModifier(word) && isNoun(head) && !checkedNouns.has(head)) {
      checkedNouns.add(head);
      for (const modifier of head.dependents.filter(isModifier)) {
        const before = baseline.of(draft, modifier);
        if (before && isMisread(before))
          draft.refuse(modifier, `is annotated as ${show(before.word.form)}, so the new forms can't be known`);
      }
    }
    if (word.upos === 'NOUN' && original && draft.sources.get(word) === original.source && isMisread(original))
      draft.refuse(word, `is annotated as ${show(original.word.form)}, so the new forms can't be known`);
    // Madonna est *sortie*.
    const startsToAgree = word.VerbForm === 'Part' && word.Gender && original && !original.word.Gender;
    const subject = startsToAgree && !word.find('obj') ? subjectOf(word) : undefined;
    if (subject && hasGuessedGender(draft, subject))
      draft.refuse(subject, `has no gender for ${draft.name(word)} to agree with: set that first`);
  }
}
