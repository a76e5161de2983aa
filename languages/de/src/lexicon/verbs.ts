import { memoise, type Word, wordSet } from '@kelma/core/plugin';
import { type Conjugation, conjugate } from '../morphology/conjugation.ts';
import { analyseVerb, takesSein, type VerbTables } from './verb-classes.ts';
import { GE, PARTICLES, SEIN, WEAK } from './verbs.generated.ts';

const TABLES: VerbTables = { particles: PARTICLES, weak: WEAK, ge: GE, sein: SEIN };

/** The forms of a verb, and whether its clause can call for others. */
export interface UsualConjugation extends Conjugation {
  readonly mayBeWeak: boolean;
  readonly maySeparate: boolean;
}

export const usualConjugation: (verb: string) => UsualConjugation = memoise((verb) => {
  // *Rad fahren* goes like a verb with a particle.
  const start = verb.lastIndexOf(' ') + 1;
  const forms = conjugate(analyseVerb(TABLES, verb.slice(start)));
  return {
    ...forms,
    particle: verb.slice(0, start) + forms.particle,
    mayBeWeak: STRONG_OR_WEAK.has(verb),
    maySeparate: SEPARABLE_IF_INTRANSITIVE.has(verb),
  };
});

const otherConjugation = memoise((key) => {
  const [verb = '', prefix = '', type] = key.split('\t');
  const shape = analyseVerb(TABLES, verb, prefix === '' ? undefined : verb.startsWith(prefix) ? prefix : '');
  return conjugate(
    type === 'Weak' ? { ...shape, isIrregular: false, prefix: '', root: shape.prefix + shape.root } : shape,
  );
});

const STRONG_OR_WEAK = wordSet('hängen erschrecken wenden quellen schwellen schaffen');

/** *Hängte das Bild auf*, but *das Bild hing*; *hat es geschafft*, but *hat ein Werk geschaffen*. */
function isWeakHere(verb: Word): boolean {
  const { lemma } = verb;
  const object = verb.find('obj');
  if (lemma === 'schaffen') return /^(?:es|der|Prüfung|Abitur|Sprung|Aufstieg|Durchbruch)$/.test(object?.lemma ?? '');
  return verb.Voice === 'Pass' || (object !== undefined && object.Reflex !== 'Yes');
}

const SEPARABLE_IF_INTRANSITIVE = wordSet(
  'umgehen übergehen überlaufen übertreten überspringen durchlaufen durchbrechen durchdringen',
);

/** *Hat die Regel umgangen*, but *ist damit umgegangen*. */
export function particleOfIntransitive(verb: Word): string | undefined {
  if (!SEPARABLE_IF_INTRANSITIVE.has(verb.lemma) || verb.Clause === undefined || verb.base === 'amod') return undefined;
  return verb.find('obj') || verb.find('nsubj:pass') ? undefined : /^(?:um|über|durch)/.exec(verb.lemma)?.[0];
}

/** A verb's `Prefix` (its particle, or `None`) and `Conjugation=Weak` overrule the lexicon. */
export function conjugationOf(verb: Word): Conjugation {
  const usual = usualConjugation(verb.lemma);
  const prefix = verb.getRare('Prefix') ?? (usual.maySeparate ? particleOfIntransitive(verb) : undefined);
  const isWeak = verb.inflection ? verb.inflection === 'regular' : usual.mayBeWeak && isWeakHere(verb);
  const type = verb.getRare('Conjugation') ?? (isWeak ? 'Weak' : undefined);
  return prefix || type ? otherConjugation(`${verb.lemma}\t${prefix ?? ''}\t${type}`) : usual;
}

/** Whether the perfect takes *sein* where the verb has no object. */
export const isUnaccusative: (verb: string) => boolean = memoise((verb) => takesSein(TABLES, verb));

/** A verb with the particle that a treebank has split off. */
export function wholeLemma(verb: Word): string {
  const particle = verb.source && verb.find('compound:prt')?.lemma;
  return particle && !verb.lemma.startsWith(particle) ? particle + verb.lemma : verb.lemma;
}
