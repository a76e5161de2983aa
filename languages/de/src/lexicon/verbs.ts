import { memoise, type Word, wordSet } from '@kelma/core/plugin';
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

const CAUSATIVES = wordSet('hängen erschrecken wenden quellen schwellen');

/** *Hängte das Bild auf*, but *das Bild hing*; *hat es geschafft*, but *hat ein Werk geschaffen*. */
function isWeakHere(verb: Word): boolean {
  const { lemma } = verb;
  if (lemma !== 'schaffen' && !CAUSATIVES.has(lemma)) return false;
  const object = verb.find('obj');
  if (lemma === 'schaffen') return /^(?:es|der|Prüfung|Abitur|Sprung|Aufstieg|Durchbruch)$/.test(object?.lemma ?? '');
  return verb.Voice === 'Pass' || (object !== undefined && object.Reflex !== 'Yes');
}

/** A verb's `Prefix` (its particle, or `None`) and `Conjugation=Weak` overrule the lexicon. */
export function conjugationOf(verb: Word): Conjugation {
  const prefix = verb.get('Prefix');
  const type =
    verb.get('Conjugation') ??
    (verb.inflection === 'regular' || (!verb.inflection && isWeakHere(verb)) ? 'Weak' : undefined);
  return prefix || type ? otherConjugation(`${verb.lemma}\t${prefix ?? ''}\t${type}`) : usualConjugation(verb.lemma);
}

/** Whether the perfect takes *sein* where the verb has no object. */
export const isUnaccusative: (verb: string) => boolean = memoise((verb) => takesSein(TABLES, verb));
