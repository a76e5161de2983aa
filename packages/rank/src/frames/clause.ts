import { type Clause, KelmaError } from '@kelma/core';
import { isRecord } from '@kelma/core/plugin';
import { isListed } from '../lists.ts';
import type { MarkedRole } from '../ngrams.ts';
import { intentOf } from './intent.ts';
import { circumstancesOf, recastGradable } from './modifiers.ts';
import { recastNoun } from './noun-phrase.ts';
import { identityOf, participantsOf, recastParticipants } from './participants.ts';
import { OF_NOUNS, type Place, type Recasting } from './recast.ts';
import { among, lemmasOf, type Node, type Slots } from './slots.ts';
import { tensesOf } from './tenses.ts';

const CLAUSE: Clause = { type: 'clause', verb: 'verb' };

const MOODS = {
  indicative: { mood: undefined },
  interrogative: { question: true },
  imperative: { mood: 'imperative' },
  subjunctive: { mood: 'subjunctive' },
  infinitive: { mood: 'infinitive' },
  gerund: { mood: 'gerund' },
  participle: { mood: 'participle' },
} as const;

/** A passive or a shifted object needs a reason, which only better words can give. */
const RARELY = { oneOf: [false, true], weights: [9, 1] };

/** Circumstances that may open the sentence. */
const MOVABLE: readonly MarkedRole[] = ['time', 'location', 'cause', 'purpose', 'condition', 'concession'];

/** Fills in tense, voice and the places of the modifiers. */
export function recastClause(recasting: Recasting, slots: Slots, given: Place): Node {
  const { graph, wording } = recasting;
  const isPredication = slots.has('domain') && !slots.has('range');
  const isVoiceOpen = slots.has('agent') && slots.has('patient', 'theme');
  const canBeInfinitive = !slots.has('tense', 'modal', 'mood');
  const place = canBeInfinitive ? given : { ...given, controller: undefined };
  const participants = participantsOf(recasting, slots);
  const { subject } = participants;
  const verbs = isPredication ? [copulaOf(recasting, slots)] : lemmasOf(slots.frame);
  const node: Node = {
    type: 'clause',
    verb: among(verbs),
    ...recastParticipants(recasting, slots, participants, verbs, place),
    ...(subject && subject === place.controller ? { mood: 'infinitive' } : place.clause),
    ...moodOf(slots),
  };
  const showsTense = node.mood === undefined || node.mood === 'subjunctive';

  const voices = slots.keywords('voice', ['active', 'passive']);
  if (voices) node.passive = among(voices.map((voice) => voice === 'passive'));
  else if (showsTense && !subject && participants.object) node.passive = true;
  else if (showsTense && isVoiceOpen && node.object && !verbs.some((verb) => isListed(wording.activeVerbs, verb))) {
    node.passive = RARELY;
  }

  if (isPredication) node.complement = predicateOf(recasting, slots);
  else slots.keywords('cat', ['verb']);
  const adjuncts = slots.all('adjunct', 'premod', 'postmod').map(({ value }) => value);
  const modifiers = adjuncts.map((value) => recasting.phrase(value, { usual: 'adverb' }));
  const circumstances = circumstancesOf(recasting, slots, identityOf(subject, place), place.tense);
  for (const { role, phrase } of circumstances) {
    const canMove = place.isTop && showsTense && !node.question && MOVABLE.includes(role) && phrase.type !== 'wh';
    modifiers.push(canMove ? { movable: phrase, weights: [2, 1] } : phrase);
  }
  const modifierValues = [...adjuncts, ...circumstances.map(({ value }) => value)];

  const polarities = slots.keywords('polarity', ['+', '-']);
  const modals = slots.words('modal');
  return slots.finish(
    Object.assign(node, {
      modifiers,
      objectLast: modifiers.length > 0 && sizeOf(node.object) >= HEAVY ? RARELY : undefined,
      tense: tenseOf(recasting, slots, place, node.mood === undefined && !modals),
      aspect: slots.field('aspect', 'aspect', CLAUSE),
      perfect: slots.field('perfect', 'perfect', CLAUSE),
      modal: modals && among(modals),
      negated: polarities && among(polarities.map((polarity) => polarity === '-')),
      intent: intentOf(graph, slots, participants, modifierValues),
    }),
    'a clause',
  );
}

/** An object of so many content words may wait for the modifiers. */
const HEAVY = 4;

/** The content words of a part of an open tree, by the first of each set of alternatives. */
function sizeOf(part: unknown): number {
  if (Array.isArray(part)) return part.reduce((size, item) => size + sizeOf(item), 0);
  if (!isRecord(part)) return 0;
  if (Array.isArray(part.oneOf)) return sizeOf(part.oneOf[0]);
  return Number(part.type !== undefined && part.type !== 'gap' && part.type !== 'pp') + sizeOf(Object.values(part));
}

/** The tense that its sentence has settled on, if the frame allows it; else those that the frame gives or leaves open. */
function tenseOf(recasting: Recasting, slots: Slots, { tense }: Place, isOpen: boolean): unknown {
  const given = slots.field('tense', 'tense', CLAUSE);
  if (given === undefined && !isOpen) return undefined;
  const allowed = tensesOf(recasting, slots.frame);
  return tense && allowed.includes(tense) ? tense : (given ?? among(allowed));
}

function moodOf(slots: Slots): Node | undefined {
  const moods = slots.keywords('mood', Object.keys(MOODS) as (keyof typeof MOODS)[]);
  if (moods && moods.length > 1) throw new KelmaError(':mood has one value; make the frames alternatives', slots.frame);
  return moods?.[0] && MOODS[moods[0]];
}

function copulaOf({ wording }: Recasting, { frame }: Slots): string {
  if (!wording.copula) throw new KelmaError(':domain needs a :range, since this language names no copula', frame);
  return wording.copula;
}

/** In `(h / happy :domain (d / dog))` the concept is the predicate: an adjective, unless it shows itself a noun. */
function predicateOf(recasting: Recasting, slots: Slots): Node {
  const [given] = slots.keywords('cat', ['noun', 'adjective']) ?? [];
  const isNoun = given ? given === 'noun' : slots.has(...OF_NOUNS);
  const own = slots.split('premod', 'degree', 'gender', ...OF_NOUNS);
  return isNoun ? recastNoun(recasting, own, false) : recastGradable(recasting, own, 'adjective');
}
