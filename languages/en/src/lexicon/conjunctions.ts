import { wordSet } from '@kelma/core/plugin';

// Model-labelled.

/** *In order to* leave, *rather than* to leave. Any other link takes *-ing*: *without leaving*. */
export const BEFORE_INFINITIVE: ReadonlySet<string> = wordSet(
  'to in_order in_order_to so_as so_as_to as_if whether than as except',
);

/** She left*, although* it rained. */
export const AFTER_COMMA: ReadonlySet<string> = wordSet('although though whereas so even_though');
