import type { Word } from '@kelma/core/plugin';
import { PARTICLES, PREPOSITIONAL_VERBS } from '../lexicon/verbs.ts';

// *Turn off* lets a pronoun in, as *turn it off*; *look after* and *put up with* do not.
export function splitVerb(verb: Word): void {
  const { lemma } = verb;
  const space = lemma.indexOf(' ');
  if (space < 0) return;
  const rest = lemma.slice(space + 1);
  const isParticle = PARTICLES.has(rest) && !PREPOSITIONAL_VERBS.has(lemma);
  verb.lemma = lemma.slice(0, space);
  verb.add(rest, 'ADP', isParticle ? 'compound:prt' : 'compound:prep');
}
