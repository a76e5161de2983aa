import type { ClauseRequest, Word } from '@kelma/core/plugin';
import { regular, requestOf, simple, TENSES, type TenseForms } from '@kelma/romance';
import { FUTURE_SUBJUNCTIVE_AFTER } from '../lexicon/verbs.ts';

export const tenses: TenseForms = {
  // *Tem terminado* would say that it happens again and again.
  indicative: { ...TENSES.indicative, present: [simple('Ind', 'Pres'), simple('Ind', 'Past')] },
  subjunctive: { ...TENSES.subjunctive, future: regular('Sub', 'Fut') },
};

/** The tense of the clause above, which says whether this one is about the future. */
function tenseAbove({ head }: Word): string | undefined {
  const request = requestOf(head);
  return request?.mood === 'imperative' ? 'future' : request?.tense;
}

// Quando ele *puder*, eu sairei; se ele *pudesse*, eu sairia.
export function sequenceOfTenses(request: ClauseRequest, conjunction: string, verb: Word): void {
  if (request.question) return;
  const { tense, mood } = request;
  if (!FUTURE_SUBJUNCTIVE_AFTER.has(conjunction)) return;
  const isFuture =
    tense === 'future' || (tense === 'present' && (mood === 'subjunctive' || tenseAbove(verb) === 'future'));
  if (isFuture) request.tense = 'future';
  if (isFuture || tense === 'conditional') request.mood = 'subjunctive';
}

// Ele *devia* sair: *deveu* is only said of a debt.
export function pastOfDever(verb: Word, { modal }: ClauseRequest): void {
  if (modal === 'dever' && verb.VerbForm === 'Fin' && verb.Tense === 'Past') verb.Tense = 'Imp';
}
