import { type Features, isAuxiliary, ownSubject, type Word } from '@kelma/core/plugin';
import { conjugationOf, isInfinitive, usualConjugation } from '../../lexicon/conjugations.ts';
import { isModal, takesBareInfinitive } from '../../lexicon/entry.ts';

/** What the end of an STTS tag says, and the tags of the Parallel treebank. */
const TAGGED_FORMS: readonly (readonly [RegExp, Features])[] = [
  [/^V.FIN$|^VBC$/, { VerbForm: 'Fin' }],
  [/^V.IMP$/, { VerbForm: 'Fin', Mood: 'Imp' }],
  [/^V.INF$|^VB$/, { VerbForm: 'Inf' }],
  [/^V.IZU$/, { VerbForm: 'Inf', InfForm: 'Zu' }],
  [/^V.PP$|^VBN$|^ADJ[AD]$/, { VerbForm: 'Part' }],
];

function isFormWithZu(lemma: string): boolean {
  const { particle, infinitive } = usualConjugation(lemma);
  return particle !== '' && /^zu.{5}/.test(infinitive);
}

export function normaliseVerb(verb: Word): void {
  const { xpos } = verb;
  const implied = xpos === undefined ? undefined : TAGGED_FORMS.find(([tag]) => tag.test(xpos))?.[1];
  if (verb.Mood !== undefined) verb.VerbForm ??= 'Fin';
  if (implied) verb.fill(implied);
  // *Werden* looks like an infinitive, and the tag is the surer witness.
  if (xpos === 'VAFIN' || xpos === 'VMFIN') verb.VerbForm = 'Fin';
  // A tagger gives *gehörte* the lemma *gehört*.
  if (
    verb.VerbForm === 'Fin' &&
    verb.Tense === 'Past' &&
    /.{4}t$/.test(verb.lemma) &&
    !/(?:hielt|riet|trat|bot|litt|ritt|nitt|tat)$/.test(verb.lemma)
  )
    verb.lemma = verb.lemma.replace(/(?<=[^i]e[lr])t$/, 'n').replace(/e?t$/, 'en');
  // A tagger leaves the form of a verb that it doesn't know as its lemma.
  if (
    verb.source &&
    (!/(?:e[lr]?n|tun|sein)$/.test(verb.lemma) ||
      (verb.xpos === 'ADJD' && !isInfinitive(verb.lemma)) ||
      isFormWithZu(verb.lemma))
  )
    verb.form ||= verb.lemma;
  if (verb.base === 'amod') verb.VerbForm ??= 'Part';
  const isFormal = ownSubject(verb)?.lemma === 'Sie' || (verb.Person === '2' && verb.getRare('Polite') === 'Form');
  if (isFormal && (verb.Mood === 'Imp' || verb.Person === '2')) verb.assign({ Person: '3', Number: 'Plur' });
  else if (verb.Mood === 'Imp' && !ownSubject(verb)) verb.Person ??= '2';
  if (!verb.source) verb.VerbForm ??= verb.Tense || verb.Person ? 'Fin' : 'Inf';
}

/** From the finite verb inwards: the future or a modal, the perfect, the passive, the copula, the main verb. */
function height(verb: Word): number {
  if (verb.Mood !== undefined || verb.VerbForm === 'Fin') return 6;
  if (!isAuxiliary(verb)) return 0;
  if (verb.base === 'cop') return 1;
  if (verb.rel === 'aux:pass') return 2;
  return verb.lemma === 'werden' ? 5 : isModal(verb) ? 4 : 3;
}

const hasZu = (verb: Word): boolean => verb.all('mark').some(({ lemma }) => lemma === 'zu');

/** The form of the highest verb in a clause, where the input leaves it open. */
function openForm(head: Word, top: Word): Word['VerbForm'] {
  if (hasZu(head)) return 'Inf';
  if (ownSubject(head) || head.find('expl') || (!head.head && top.Tense !== undefined)) return 'Fin';
  if (head.base === 'conj' && head.head?.VerbForm) return top === head ? head.head.VerbForm : 'Fin';
  if (top !== head) return 'Fin';
  return top.Tense === undefined && head.head ? 'Inf' : head.head ? 'Part' : 'Fin';
}

/** Gives each verb of a clause the form that the one above it asks for, unless it has one. */
export function settleVerbForms(head: Word, verbs: Word[]): void {
  verbs.sort((a, b) => height(b) - height(a));
  const isWithZu = hasZu(head);
  for (const [i, verb] of verbs.entries()) {
    const governor = verbs[i - 1];
    if (!governor) verb.VerbForm ??= openForm(head, verb);
    else {
      // A tagger takes *hat probiert* for two finite verbs.
      if (verb.VerbForm === 'Fin' && verb === head)
        verb.assign({ VerbForm: undefined, Mood: undefined, Tense: undefined });
      const takesParticiple = governor.rel === 'aux:pass' || governor.lemma === 'haben' || governor.lemma === 'sein';
      const isParticiple = verb.Tense === 'Past' || (takesParticiple && !isModal(verb) && !isWithZu);
      verb.VerbForm ??= isParticiple ? 'Part' : 'Inf';
    }
  }
}

/** *Aufzustehen* is one word, so a treebank has no *zu* for it. */
export function findHiddenZu(verb: Word): void {
  if (verb.VerbForm !== 'Inf' || hasZu(verb) || conjugationOf(verb).particle === '') return;
  const { head, base } = verb;
  // Ist *anzusehen*.
  const auxiliary = verb.dependents.find(isAuxiliary);
  if (auxiliary?.lemma === 'sein' && verb.all('aux').length < 2) verb.set('InfForm', 'Zu');
  if (auxiliary || !head) return;
  const isIntroduced = verb.find('mark') !== undefined || (/^(?:xcomp|acl|advcl)$/.test(base) && head.lemma === 'sein');
  if (verb.xpos === 'VVINF' && !isIntroduced) return;
  const needsZu =
    base === 'conj'
      ? head.VerbForm === 'Inf' && (hasZu(head) || head.getRare('InfForm') === 'Zu')
      : isIntroduced || (base !== 'parataxis' && !(base === 'xcomp' && takesBareInfinitive(head)));
  if (needsZu) verb.set('InfForm', 'Zu');
}
