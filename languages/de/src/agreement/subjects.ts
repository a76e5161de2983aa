import { type Features, resolveConjuncts, subjectOf, type Word } from '@kelma/core/plugin';

const resolve = resolveConjuncts({ alternatives: ['oder', 'aber', 'sondern'] });

const FORMAL: Features = { Person: '3', Number: 'Plur' };

/** *Anna und ich* sind; *du und er* seid; *Sie und er* sind. */
export function coordinated(conjuncts: readonly Word[]): Features {
  const whole = resolve(conjuncts);
  return whole.Person === '2' && conjuncts.some(({ lemma }) => lemma === 'Sie') ? FORMAL : whole;
}

/** *Sie* means the second person, and takes the third of the plural. */
export function formalAgreement(subject: Word | undefined): Features | undefined {
  return subject?.lemma === 'Sie' && !subject.find('conj') ? FORMAL : undefined;
}

const PROMISING = new Set(['versprechen', 'drohen', 'anbieten', 'schwören', 'zusagen', 'versichern']);

/** Who does what a verb says. For an infinitive that is the object above it, or else the subject. */
export function doerOf(verb: Word): Word | undefined {
  for (let clause: Word | undefined = verb; clause; clause = clause.head) {
    const subject = clause.find('nsubj');
    if (subject) return subject;
    const governor = clause.base === 'xcomp' && !PROMISING.has(clause.head?.lemma ?? '') ? clause.head : undefined;
    const object = governor?.dependents.find(isPersonObject);
    if (object) return object;
  }
  return subjectOf(verb);
}

function isPersonObject(word: Word): boolean {
  return (
    (word.base === 'obj' || word.base === 'iobj' || word.rel === 'obl:arg') &&
    !word.find('case') &&
    word.Reflex !== 'Yes'
  );
}
