import type { ClauseRequest } from '@kelma/core/plugin';
import { MODALS, PAST_MODALS } from '../lexicon/verbs.ts';
import type { Chain } from './verb-chain.ts';

/** What stands for a modal where it has no form: *will be able to*, *had to*. */
const PARAPHRASES: Readonly<Record<string, string>> = {
  can: 'be able to',
  could: 'be able to',
  must: 'have to',
  may: 'be allowed to',
  might: 'be allowed to',
  should: 'be supposed to',
  ought: 'be supposed to',
  shall: 'be going to',
  will: 'be going to',
  would: 'be going to',
};

/** The modal itself in the tense asked for, if English has it. */
function modalForm(modal: string, { tense, perfect, form }: ClauseRequest): string | undefined {
  // She *must have* left, not she had to leave.
  if (form === 'modalPerfect') return modal;
  if (modal === 'must') return tense === 'present' && !perfect ? modal : undefined;
  if (modal === 'can' && (tense === 'future' || (perfect && tense !== 'conditional'))) return undefined;
  return tense === 'past' || tense === 'conditional' ? (PAST_MODALS[modal] ?? modal) : modal;
}

// *Will* go, *has* gone, *could* go, *will be able to* go.
export function addModalAndTense(chain: Chain, request: ClauseRequest, isTensed: boolean): void {
  const { tense } = request;
  const modal = request.modal === 'ought to' ? 'ought' : request.modal;
  const isTrueModal = modal !== undefined && MODALS.has(modal);
  const form = isTrueModal && isTensed ? modalForm(modal, request) : undefined;
  if (form === 'ought') chain.catenative(form);
  else if (form) chain.auxiliary(form, 'infinitive');
  else if (isTensed && (tense === 'future' || tense === 'conditional')) {
    chain.auxiliary(tense === 'future' ? 'will' : 'would', 'infinitive');
  }
  // *Should* and *might* have no past but *should have*.
  const lacksPast = form !== undefined && form === modal && tense === 'past' && form !== 'could' && form !== 'would';
  if (request.perfect || lacksPast || request.form === 'modalPerfect') chain.auxiliary('have', 'pastParticiple');
  if (modal && !form) chain.catenative(isTrueModal ? (PARAPHRASES[modal] as string) : modal);
}
