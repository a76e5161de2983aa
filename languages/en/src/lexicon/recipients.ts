import { wordClasses, wordSet } from '@kelma/core/plugin';

// How each verb says its indirect object. The lists are model-labelled.

const PREPOSITIONS = wordClasses({
  // *Buy it for her*: verbs of making, getting, mending and doing.
  for: `make build cook bake boil fry grill roast toast brew mix pour prepare cut slice chop peel heat warm knit sew
    carve design draw paint sketch compose draft create generate produce print copy record film photograph develop grow
    dig light run do perform organize organise arrange plan schedule host hold set_up put_together write_down
    buy purchase get fetch find order book reserve hire secure obtain collect gather pick choose select catch win
    earn gain score keep save store download unlock look_up set_aside put_aside
    fix mend repair clean wash iron fold polish tidy pack wrap open close lock fill empty install configure update
    upgrade activate enable disable cancel delete remove reset restore renew replace change edit correct check review
    test calculate estimate solve translate spell define complete finish handle manage process approve sign start stop
    turn_on turn_off switch_on switch_off work_out sort_out`,
  // *Hide it from her*.
  from: 'hide conceal withhold steal borrow confiscate seize take_away',
  // With their particle, these hand something over: *rent it out to her*.
  to: 'rent_out hire_out get_back get_across hold_out sign_over',
});

/** *Summarize*, *simplify*: a verb that changes its object does so *for* someone. */
const CHANGES = /(?<!advert|prom|telev|emphas|public|apolog|sign|just|test|spec)(?:i[sz]e|ify)$/;

/** The preposition of a verb's indirect object: *give it to her*, but *rebook it for her*. */
export function recipientPreposition(verb: string, particle: string | undefined): string {
  const listed =
    PREPOSITIONS.get(`${verb} ${particle}`) ?? PREPOSITIONS.get(verb) ?? PREPOSITIONS.get(verb.replace(/^re-?/, ''));
  return listed ?? (CHANGES.test(verb) ? 'for' : 'to');
}

/** *Give her a book*, and *give it to her*. Any other verb needs the preposition: *explain the rule to her*. */
export const DOUBLE_OBJECT: ReadonlySet<string> = wordSet(`give send show tell offer lend hand pass bring sell teach
  write read pay owe promise grant award mail email e-mail text fax wire throw toss feed serve leave assign allocate
  forward loan sing play post ship issue gift refund repay quote guarantee cause do buy make build cook bake grill fry
  find get fetch order book save knit pour cut draw win earn`);

/** Their indirect object never has a preposition: *it cost her a fortune*. */
export const BARE_RECIPIENT: ReadonlySet<string> = wordSet(
  'ask cost charge overcharge bill fine tip wish deny envy forgive spare allow permit bet refuse',
);

/** Nor has that of these, whose object has one instead: *inform her of the delay*. */
export const PREPOSITION_OF_THING: ReadonlyMap<string, string> = wordClasses({
  of: 'inform notify remind warn convince persuade assure accuse rob deprive',
  for: 'thank blame reimburse compensate',
  on: 'congratulate',
  with: 'help assist',
});

/** They need no preposition where the indirect object is the only one: *tell her that …*. */
export const SOLE_RECIPIENT: ReadonlySet<string> = wordSet(`tell show teach pay promise email e-mail text message call
  phone feed serve answer advise order instruct urge forbid follow trust believe obey refund repay guarantee`);
