import { wordSet } from '@kelma/core/plugin';

// The lists in this file are model-labelled.

/** Verbs with no forms but these, which invert and take *not*. */
export const MODALS: ReadonlySet<string> = wordSet('can could may might must shall should will would ought');

/** *Buy her a book*, and *buy it for her*. */
export const BENEFACTIVE: ReadonlySet<string> = wordSet(
  `buy make build cook bake find get fetch order book reserve save knit pour prepare choose design draw paint fix mend
  repair clean wash iron sew brew create print open translate arrange purchase obtain collect pick select install`,
);

/** *Give her a book*, and *give it to her*. Any other verb needs the preposition: *explain the rule to her*. */
export const DOUBLE_OBJECT: ReadonlySet<string> = wordSet(`give send show tell offer lend hand pass bring sell teach
  write read pay owe promise grant award mail email text throw feed serve leave assign forward loan sing post ship issue
  buy make build cook bake find get fetch order book save knit pour`);

/** Their indirect object never has a preposition: *it cost her a fortune*. */
export const BARE_RECIPIENT: ReadonlySet<string> = wordSet(
  'ask cost charge fine wish deny envy forgive spare allow bet refuse inform remind warn convince persuade assure notify',
);

/** They need no preposition where the indirect object is the only one: *tell her that …*. */
export const SOLE_RECIPIENT: ReadonlySet<string> = wordSet(
  'tell show teach pay promise email text feed serve help thank answer advise order permit',
);

/** *Make her go*. */
export const BARE_INFINITIVE: ReadonlySet<string> = wordSet('make let see hear watch feel notice');

/** They take no indirect question: *What does she want to buy?* */
export const BRIDGE_VERBS: ReadonlySet<string> = wordSet(`want wish hope try need like love prefer plan intend expect
  think believe suppose claim seem appear begin start stop continue keep finish manage fail refuse agree promise offer
  make let help enjoy avoid attempt tend allow force order persuade`);

/** The adverbs of phrasal verbs, which a pronoun goes before: *turn it off*. */
export const PARTICLES: ReadonlySet<string> = wordSet(
  'up down out off on in away back over through around round along apart aside together forward',
);

/** Here the same words are prepositions: *depend on it*. */
export const PREPOSITIONAL_VERBS: ReadonlySet<string> = wordSet(`depend_on rely_on count_on focus_on insist_on call_on
  concentrate_on comment_on click_on work_on decide_on agree_on act_on wait_on pick_on live_on touch_on bet_on spy_on
  believe_in result_in participate_in invest_in specialize_in live_in engage_in succeed_in confide_in get_over go_over
  go_through look_through get_on get_off look_around`);

/** She *could* swim, in the past and the conditional alike. */
export const PAST_MODALS: Readonly<Record<string, string>> = {
  can: 'could',
  may: 'might',
  shall: 'should',
  will: 'would',
};
