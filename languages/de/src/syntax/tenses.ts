import { type ClauseRequest, ownSubject, type Word, wordSet } from '@kelma/core/plugin';
import { MODALS } from '../lexicon/verb-complements.ts';
import { conjugationOf, isUnaccusative, particleOfIntransitive } from '../lexicon/verbs.ts';
import { addAdverb } from './function-words.ts';
import type { Chain } from './verb-chain.ts';

// Sie liest *gerade*.
export function progressive(verb: Word, request: ClauseRequest): void {
  if (request.aspect !== 'progressive' || verb.all('advmod').some(({ lemma }) => lemma === 'gerade')) return;
  addAdverb(verb, 'gerade', 'time');
}

/** They keep *sein* with an object: *ist ihn losgeworden*. */
const ALWAYS_SEIN = wordSet('loswerden eingehen durchgehen angehen gehen laufen sein werden bleiben');

/** *Ist gefahren*, but *hat das Auto gefahren*. */
export function perfectAuxiliary(verb: Word): string {
  const listed = verb.getRare('Aux');
  if (listed) return listed;
  if (verb.rel === 'aux:pass' || particleOfIntransitive(verb)) return 'sein';
  return isUnaccusative(verb.lemma) && (!verb.find('obj') || ALWAYS_SEIN.has(verb.lemma)) ? 'sein' : 'haben';
}

/** Their Konjunktiv II is still in use, so they need no *würde*. */
const hasOwnConditional = ({ lemma }: Word): boolean => lemma === 'sein' || lemma === 'haben' || MODALS.has(lemma);

/** The Konjunktiv that is asked for, by the tense of its finite verb. */
function konjunktiv({ form, mood, tense }: ClauseRequest): 'Pres' | 'Past' | undefined {
  if (form === 'konjunktivII' || tense === 'conditional') return 'Past';
  if (form === 'konjunktivI') return 'Pres';
  return mood === 'subjunctive' ? (tense === 'past' ? 'Past' : 'Pres') : undefined;
}

// *Liest*, *las*, *wird* lesen, *würde* lesen, *lese*, *lies*.
export function addTense(verb: Word, chain: Chain, request: ClauseRequest): void {
  const { tense } = request;
  const subjunctive = konjunktiv(request);
  const isOrder = request.mood === 'imperative';
  if (
    !isOrder &&
    (tense === 'future' ||
      (tense === 'conditional' && !request.form && !hasOwnConditional(chain.top) && chain.top.rel !== 'aux:pass'))
  ) {
    chain.future();
  }
  const { top } = chain;
  top.VerbForm = 'Fin';
  top.Mood = isOrder ? 'Imp' : subjunctive && top.lemma !== 'möchten' ? 'Sub' : 'Ind';
  if (!isOrder) top.Tense = top.lemma === 'möchten' ? 'Pres' : (subjunctive ?? (tense === 'past' ? 'Past' : 'Pres'));
  else if (!ownSubject(verb)) top.assign({ Person: '2', Number: 'Sing' });
  if (verb.Clause === 'last') return;
  // Ich rufe dich *an*.
  const { particle } = conjugationOf(top);
  // Stellt es *wieder her*.
  if (particle) top.add(particle, 'ADP', 'compound:prt').form = particle.replace(/^wieder(?=.)/, 'wieder ');
}
