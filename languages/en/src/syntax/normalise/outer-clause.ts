import { isFrontedByComma, type Word } from '@kelma/core/plugin';
import { MODALS } from '../../lexicon/modals.ts';
import { OUTER } from '../../marks.ts';

/** Of two copulas, the outer one is finite and of the third person, and has the number of its subject. */
function outerCopula(head: Word, subject: Word): Word | undefined {
  const fit = ({ VerbForm, Person = '3', Number: number = 'Sing' }: Word): number =>
    Number(VerbForm === 'Fin') + Number(Person === '3') + Number(number === (subject.Number ?? 'Sing'));
  return head.all('cop').toSorted((a, b) => fit(b) - fit(a))[0];
}

/** *Would* be, *has* been. */
function auxiliaryOf(copula: Word, head: Word): Word | undefined {
  if (copula.VerbForm !== 'Inf' && copula.VerbForm !== 'Part') return undefined;
  return head.all('aux').find(({ lemma }) => (copula.VerbForm === 'Inf' ? MODALS.has(lemma) : lemma === 'have'));
}

/** *Because* the trouble is that it rains. */
function outerConjunction(head: Word): Word | undefined {
  const marks = head.all('mark');
  if (head.base === 'advcl') return marks.find(({ lemma }) => lemma !== 'that' && lemma !== 'to');
  return marks.length > 1 ? marks.find(({ lemma }) => lemma === 'that') : undefined;
}

/**
 * In *the trouble is that it rains*, UD hangs the words of both clauses from *rains*. This marks those of the outer one,
 * and lists them last, so that a rule which looks for the subject or the copula finds the inner one's.
 */
export function markOuterClause(head: Word): void {
  const subject = head.find('nsubj:outer') ?? head.find('csubj:outer');
  const copula = subject && outerCopula(head, subject);
  if (!subject || !copula) return;
  const auxiliary = auxiliaryOf(copula, head);
  // A finite verb with no auxiliary of its own can't have the *not*.
  const takesNot = head.VerbForm !== 'Fin' || head.upos !== 'VERB';
  const not = takesNot ? undefined : head.all('advmod').find(({ lemma }) => lemma === 'not');
  const link = head.all('advmod').find((word) => word.lemma === 'so' || isFrontedByComma(word));
  const outer = [outerConjunction(head), link, subject, auxiliary ?? copula, not, auxiliary && copula];
  for (const word of outer) if (word) head.attach(word.mark(OUTER));
}
