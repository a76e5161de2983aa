import { memoise, type Word } from '@kelma/core/plugin';
import { type Conjugation, conjugate } from '../morphology/conjugation.ts';
import { analyseVerb, takesSein, type VerbTables } from './verb-classes.ts';
import { GE, PARTICLES, SEIN, WEAK } from './verbs.generated.ts';

const TABLES: VerbTables = { particles: PARTICLES, weak: WEAK, ge: GE, sein: SEIN };

export const usualConjugation: (verb: string) => Conjugation = memoise((verb) => {
  // *Rad fahren* goes like a verb with a particle.
  const start = verb.lastIndexOf(' ') + 1;
  const forms = conjugate(analyseVerb(TABLES, verb.slice(start)));
  return start === 0 ? forms : { ...forms, particle: verb.slice(0, start) + forms.particle };
});

const otherConjugation = memoise((key) => {
  const [verb = '', prefix = '', type] = key.split('\t');
  const shape = analyseVerb(TABLES, verb, prefix === '' ? undefined : verb.startsWith(prefix) ? prefix : '');
  return conjugate(
    type === 'Weak' ? { ...shape, isIrregular: false, prefix: '', root: shape.prefix + shape.root } : shape,
  );
});

/** A verb's `Prefix` (its particle, or `None`) and `Conjugation=Weak` overrule the lexicon. */
export function conjugationOf(verb: Word): Conjugation {
  const prefix = verb.get('Prefix');
  const type = verb.get('Conjugation') ?? (verb.inflection === 'regular' ? 'Weak' : undefined);
  return prefix || type ? otherConjugation(`${verb.lemma}\t${prefix ?? ''}\t${type}`) : usualConjugation(verb.lemma);
}

/** Whether the perfect takes *sein* where the verb has no object. */
export const isUnaccusative: (verb: string) => boolean = memoise((verb) => takesSein(TABLES, verb));
