import type { Word } from '@kelma/core/plugin';
import { isParticle } from '../lexicon/verbs.ts';

// *Turn off* lets a pronoun in, as *turn it off*; *look after* and *put up with* do not.
function splitVerb(verb: Word): void {
  const { lemma } = verb;
  const space = lemma.indexOf(' ');
  if (space < 0) return;
  const rest = lemma.slice(space + 1);
  verb.lemma = lemma.slice(0, space);
  verb.add(rest, 'ADP', isParticle(rest, lemma) ? 'compound:prt' : 'compound:prep');
}

const isLiedTo = (word: Word): boolean =>
  word.base === 'iobj' || /^(?:to|about)$/.test((word.find('case') ?? word).lemma);

// She *lied* to me, but she *lay* on the bed.
function tellVerbsApart(verb: Word): void {
  if (verb.lemma === 'lie' && verb.dependents.some(isLiedTo)) verb.inflection ??= 'regular';
}

export function readLemma(verb: Word): void {
  splitVerb(verb);
  tellVerbsApart(verb);
}
