import { wordSet } from '@kelma/core/plugin';

// The lists in this file are model-labelled.

/** Verbs with no forms but these, which invert and take *not*. */
export const MODALS: ReadonlySet<string> = wordSet('can could may might must shall should will would ought');

/** She *could* swim, in the past and the conditional alike. */
export const PAST_MODALS: Readonly<Record<string, string>> = {
  can: 'could',
  may: 'might',
  shall: 'should',
  will: 'would',
};

/** *Make her go*. */
export const BARE_INFINITIVE: ReadonlySet<string> = wordSet('make let see hear watch feel notice');

/** They take no indirect question: *What does she want to buy?* */
export const BRIDGE_VERBS: ReadonlySet<string> = wordSet(`want wish hope try need like love prefer plan intend expect
  think believe suppose claim seem appear begin start stop continue keep finish manage fail refuse agree promise offer
  make let help enjoy avoid attempt tend allow force order persuade`);

/** The adverbs of phrasal verbs, which a pronoun goes before: *turn it off*. */
const PARTICLES = wordSet('up down out off away back along apart aside together forward');

/** *On*, *in*, *over*, *through* and *around* are prepositions, as in *depend on it*, but after these verbs. */
const WITH_PARTICLE = wordSet(`turn_on switch_on power_on toggle_on put_on try_on pass_on take_on bring_on cheer_on
  add_on leave_on keep_on send_on hand_on hand_in turn_in plug_in log_in sign_in check_in fill_in let_in bring_in
  take_in send_in put_in type_in key_in pay_in trade_in cash_in lock_in swear_in phase_in factor_in call_in invite_in
  fit_in mix_in stir_in throw_in hand_over take_over turn_over think_over talk_over knock_over run_over pull_over
  send_over bring_over carry_over roll_over flip_over win_over invite_over move_over start_over think_through
  see_through put_through talk_through let_through carry_through push_through turn_around show_around pass_around
  move_around carry_around turn_round show_round pass_round`);

/** The other way round: *get off it*. */
const WITH_PREPOSITION = wordSet('get_off fall_off jump_off live_off walk_along walk_down walk_up climb_up climb_down');

/** Whether what follows a verb in its lemma is a particle, and no preposition. */
export function isParticle(rest: string, lemma: string): boolean {
  return PARTICLES.has(rest) ? !WITH_PREPOSITION.has(lemma) : WITH_PARTICLE.has(lemma);
}

/** *Enjoy swimming*, never *enjoy to swim*. */
const BEFORE_GERUND = wordSet(`enjoy avoid finish keep mind miss quit risk deny admit consider imagine postpone delay
  practice practise suggest dislike resist involve appreciate give_up put_off end_up keep_on carry_on look_forward_to
  object_to admit_to commit_to get_around_to get_used_to be_used_to`);

/** So does any verb with a preposition: *think about leaving*. */
export function takesGerund(lemma: string): boolean {
  const hasParticle = lemma === 'go on' || WITH_PARTICLE.has(lemma);
  return BEFORE_GERUND.has(lemma) || (!hasParticle && / (?:of|about|at|on|in|from|with|into|like)$/.test(lemma));
}

/** *Want to swim*, never *want swimming*. */
export const BEFORE_TO: ReadonlySet<string> = wordSet(
  'want wish hope decide agree refuse promise offer manage fail expect plan learn seem appear tend choose pretend afford',
);
