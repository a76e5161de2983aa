import type { Clause, Mood, Tense } from '@kelma/core';
import type { Element } from '../xml/element.ts';
import { anyIs, inflectionOf, inherited } from './attributes.ts';
import type { Context, Use } from './context.ts';

const MOODS = new Map<unknown, Mood>([
  ['IMPERATIVE', 'imperative'],
  ['INFINITIVE', 'infinitive'],
  ['BARE_INFINITIVE', 'infinitive'],
  ['GERUND', 'gerund'],
  ['PRESENT_PARTICIPLE', 'participle'],
  ['PAST_PARTICIPLE', 'participle'],
]);

/** The `FORM` of a verb: the one that is given, or the one that its place calls for. */
export function formOf(owners: readonly Element[], use: Use, hasObject: boolean, { dialect }: Context): string {
  const given = inherited(owners, 'FORM') ?? 'NORMAL';
  // She told him *to go*.
  if (given === 'IMPERATIVE' && (use === 'complement' || use === 'subject')) return 'INFINITIVE';
  if (given !== 'NORMAL' || use === 'main') return given;
  const isClause = owners.some(({ type }) => type === 'SPhraseSpec');
  const isAsked = owners.some((owner) => owner.peek('INTERROGATIVE_TYPE'));
  // *The child's being difficult* upset him.
  if (use === 'subject' && dialect.isLiteral && !isAsked) return 'GERUND';
  if (isClause) return given;
  if (use === 'prepositional' && dialect.isLiteral) return 'GERUND';
  const tense = owners.map((owner) => owner.peek('TENSE')).find(Boolean);
  // She lay *buried* there.
  if (tense === 'PAST' && !hasObject) return 'PAST_PARTICIPLE';
  return tense || use === 'adnominal' ? given : 'INFINITIVE';
}

/** A clause of a verb alone, with its tense, mood, aspect, voice and polarity. */
export function verbOf(
  word: Element,
  base: string,
  form: string,
  owners: readonly Element[],
  context: Context,
): Clause {
  const { dialect } = context;
  const inflection = inflectionOf(word);
  const verb = inflection === 'invariant' ? base : context.verbLemma(base);
  const mood = MOODS.get(form);
  const tense = inherited(owners, 'TENSE')?.toLowerCase() as Tense | undefined;
  const modal = inherited(owners, 'MODAL') || undefined;
  const perfect = anyIs(owners, 'PERFECT');
  // In SimpleNLG the past of *may go* is *may have gone*.
  const isModalPerfect =
    dialect.isLiteral && modal !== undefined && !modal.includes(' ') && (tense === 'past' || perfect);
  return {
    type: 'clause',
    verb,
    inflection: inflection ?? (dialect.regularVerbs?.has(base) ? 'regular' : undefined),
    mood,
    modal,
    form: isModalPerfect ? 'modalPerfect' : undefined,
    tense: isModalPerfect || mood ? undefined : tense,
    perfect: isModalPerfect ? undefined : perfect,
    aspect: anyIs(owners, 'PROGRESSIVE') && 'progressive',
    negated: anyIs(owners, 'NEGATED'),
    passive: anyIs(owners, 'PASSIVE'),
    unmarked: form === 'BARE_INFINITIVE' || mood === 'participle' || undefined,
  };
}
