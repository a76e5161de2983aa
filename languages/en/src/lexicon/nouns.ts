import { matchEnding, memoise, type Word, wordClasses, wordSet } from '@kelma/core/plugin';
import { NOUN_FACTS } from './facts.generated.ts';

// The lists in this file are model-labelled.

const COUNTABILITY = wordClasses({
  // Counted only in pieces.
  uncountable: `information advice furniture equipment luggage baggage software hardware firmware news evidence
    feedback homework housework research knowledge music clothing jewelry jewellery machinery mail garbage rubbish trash
    litter merchandise scenery legislation stationery cutlery gossip`,
  // Bare in the singular, but *two coffees* and *the waters* are right.
  mass: `water milk rice sand salt sugar flour butter bread money cash snow rain air oil blood gold silver steel wood
    cotton wool dust mud grass smoke steam ice honey meat beef pork soup pasta fuel petrol gasoline electricity energy
    weather traffic progress luck fun help health safety storage bandwidth data access pollution sunshine fog thunder
    lightning patience courage happiness wealth poverty food ink soap`,
});

const GENDERS = wordClasses({
  Masc: `man boy father dad son brother husband uncle nephew grandfather grandson king prince lord gentleman boyfriend
    guy groom monk emperor duke`,
  Fem: `woman girl mother mom mum daughter sister wife aunt niece grandmother granddaughter queen princess lady
    girlfriend bride nun empress duchess widow`,
});

const PEOPLE = wordSet(`person people child kid baby toddler teenager adult parent friend neighbor neighbour colleague
  partner spouse cousin sibling relative guest host visitor stranger enemy boss chief leader manager director president
  minister mayor governor senator officer official soldier sailor pilot driver passenger captain guard user customer
  client consumer buyer seller owner member subscriber follower author writer editor reporter publisher poet painter
  singer dancer actor player coach referee athlete runner swimmer winner loser fan champion teacher professor student
  pupil scholar researcher engineer developer designer programmer architect analyst expert consultant adviser advisor
  assistant secretary clerk accountant banker cashier lawyer attorney judge witness victim suspect criminal thief
  prisoner detective inspector doctor nurse surgeon patient vet farmer worker laborer builder carpenter plumber mechanic
  baker butcher cook chef waiter barber tailor gardener hunter miner employer employee applicant candidate volunteer
  citizen resident tenant landlord immigrant refugee voter priest pope bishop monarch hero administrator admin moderator
  supervisor investor founder shareholder contributor reviewer recipient sender participant attendee trainee intern
  instructor tutor translator interpreter photographer producer composer traveler traveller shopper vendor merchant
  courier firefighter lover twin orphan knight wizard witch pirate spy nanny agent individual human folk police
  coworker teammate classmate roommate descendant ancestor genius fool idiot`);

const PERSON_ENDING = /(?:[^lxw]ist|alist|ician|arian|orian|[a-z]{3}man|woman|person|tress|keeper|maker|ographer)$/;
const NOT_PEOPLE = wordSet('fist mist gist wrist heist grist hoist assist mattress fortress stress distress pacemaker');

const PLURALS_WITHOUT_S = wordSet('people police cattle children men women feet teeth mice geese criteria phenomena');

export interface NounFacts {
  readonly gender: string | undefined;
  readonly isPerson: boolean;
  readonly countability: string | undefined;
  /** The lemma is a plural: *scissors*, *people*. */
  readonly isPlural: boolean;
}

/** The word that a lemma of several inflects on, and what stands round it: *FBI agent*, *mother-in-law*. */
export function splitCompound(lemma: string): readonly [before: string, head: string, after: string] {
  const [, before = '', head = lemma, after = ''] =
    /^(.*?[ -])??([^ -]+)((?: (?:of|in|at|on|for|with|to|de) .+)|(?:-(?:of|in|at)-.+))?$/.exec(
      lemma.length > 200 ? '' : lemma,
    ) ?? [];
  return [before, head, after];
}

export const nounFacts: (lemma: string) => NounFacts = memoise((lemma) => {
  const [before, head] = splitCompound(lemma);
  // *E-mail* is counted, though *mail* is not.
  const noun = before.endsWith('-') && head === 'mail' ? lemma : head.toLowerCase();
  const listed = matchEnding(NOUN_FACTS, noun)?.value;
  const gender = GENDERS.get(noun) ?? (listed === 'Masc' || listed === 'Fem' ? listed : undefined);
  return {
    gender,
    isPerson: gender !== undefined || PEOPLE.has(noun) || (PERSON_ENDING.test(noun) && !NOT_PEOPLE.has(noun)),
    countability: COUNTABILITY.get(noun) ?? (listed === 'mass' ? listed : undefined),
    isPlural: listed === 'plural' || PLURALS_WITHOUT_S.has(noun),
  };
});

export function describeNoun(noun: Word): void {
  const facts = nounFacts(noun.lemma);
  const countable = noun.get('Countable');
  noun.Gender ??= facts.gender;
  noun.Kind ??= facts.isPerson || noun.Gender === 'Masc' || noun.Gender === 'Fem' ? 'person' : undefined;
  noun.Class ??= countable === undefined ? facts.countability : countable === 'No' ? 'uncountable' : undefined;
  if (facts.isPlural) noun.Number ??= 'Plur';
}
