import {
  addSeparator,
  type ClauseRequest,
  type CoordinationRequest,
  conjunctsOf,
  joinWith,
  ownSubject,
  type SyntaxRules,
  type Word,
} from '@kelma/core/plugin';
import { AND_NOT } from '../marks.ts';
import type { EnglishOptions } from '../options.ts';
import { closeDate } from './dates.ts';
import { negativeIn } from './negation.ts';

const join = joinWith(
  { and: 'and', or: 'or', but: 'but', nor: ['neither', 'nor'] },
  { and: ['both', 'and'], or: ['either', 'or'], but: ['not only', 'but also'] },
);

// Red, white*,* and blue.
function addSerialComma(conjunction: Word, request: CoordinationRequest): void {
  const [, second] = conjunctsOf(conjunction, request);
  if (request.count > 2 && !second?.find('cc')) addSeparator(conjunction.head as Word).markup = conjunction.markup;
}

function closeEachDate(conjunction: Word, request: CoordinationRequest): void {
  const conjuncts = conjunctsOf(conjunction, request);
  for (const [i, word] of conjuncts.entries()) closeDate(word, conjuncts[i + 1]);
}

export function coordinationRules({ serialComma }: EnglishOptions): SyntaxRules<CoordinationRequest> {
  return { join, 'close each date': closeEachDate, ...(serialComma && { 'serial comma': addSerialComma }) };
}

/** A statement with a subject of its own: only such a clause can invert. */
const canInvert = (request: ClauseRequest): boolean =>
  request.use === 'main' && !request.mood && !request.elideSubject && !request.question;

// The lamp does not work, nor *does the fan* turn; it does not work and *does not* turn.
// The first conjunct heads the others, so its own rules run after this one.
export function followNor(verb: Word, request: ClauseRequest): void {
  const first = verb.base === 'conj' ? verb.head : undefined;
  const conjunction = first?.all('conj').at(-1)?.find('cc');
  const asked = conjunction?.request?.type === 'coordination' ? conjunction.request : undefined;
  if (!first || (asked?.conjunction ?? conjunction?.lemma) !== 'nor') return;
  const hasNeither = (asked?.correlative ?? first.find('cc:preconj')) && !first.dependents.some(negativeIn);
  if (canInvert(request)) {
    verb.Clause = 'inverted';
    if (!hasNeither) addSeparator(verb);
  } else if (!hasNeither && !request.elideVerb) {
    verb.mark(AND_NOT);
    request.negated = true;
  }
}

// She *either* comes or calls; neither *did she* come nor did he call; not only *does she* sing, but he *also* dances.
export function placeCorrelative(verb: Word, request: ClauseRequest): void {
  const others = verb.all('conj');
  const last = others.at(-1);
  if (!last) return;
  for (const clause of others) if (clause.is(AND_NOT)) (clause.find('cc') as Word).lemma = 'and';
  const opening = verb.find('cc:preconj');
  if (!opening) return;
  // Nobody came, nor did he call.
  if (opening.lemma === 'neither' && verb.dependents.some(negativeIn)) return void opening.detach();
  if (ownSubject(last)?.silent && ownSubject(verb) && !request.elideSubject) {
    // She will *either* come or call, but she *either* will come or will call.
    opening.Class = last.find('aux')?.silent || request.question ? 'frequency' : 'sentence';
    return;
  }
  if (request.use !== 'main' || request.mood) return;
  const conjunction = last.find('cc') as Word;
  if (opening.lemma === 'both' || request.question === true) opening.detach();
  else if (opening.lemma !== 'either' && canInvert(request)) verb.Clause = 'inverted';
  if (opening.lemma === 'not only') {
    conjunction.lemma = 'but';
    addSeparator(last);
  }
  if (opening.lemma === 'both' || opening.lemma === 'not only') last.add('also', 'ADV', 'advmod').Class = 'sentence';
}
