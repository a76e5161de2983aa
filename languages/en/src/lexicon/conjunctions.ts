import { wordClasses, wordSet } from '@kelma/core/plugin';

// Model-labelled.

/** *In order to* leave, *rather than* to leave. Any other link takes *-ing*: *without leaving*. */
export const BEFORE_INFINITIVE: ReadonlySet<string> = wordSet(
  'to in_order in_order_to so_as so_as_to as_if whether than as except',
);

/** She left*, although* it rained. */
export const AFTER_COMMA: ReadonlySet<string> = wordSet('although though whereas so even_though');

/** The conjunction that does a preposition's work before a finite clause. */
export const CONJUNCTIONS: ReadonlyMap<string, string> = wordClasses({
  because: 'because_of due_to owing_to',
  although: 'despite in_spite_of',
  while: 'during',
  'in case': 'in_case_of',
});

/** After these the future is a present: *when it arrives*. */
export const OF_TIME_OR_CONDITION: ReadonlySet<string> = wordSet(`when whenever after before until till once while
  as_soon_as by_the_time if unless even_if only_if as_long_as in_case provided provided_that`);

/** They have no such conjunction, and take no finite clause: *without her knowing*. */
export const ONLY_PREPOSITIONS: ReadonlySet<string> = wordSet(
  'of about at by from in into on upon over with without against through instead_of besides',
);
