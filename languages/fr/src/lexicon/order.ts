import { wordClasses, wordSet } from '@kelma/core/plugin';
import type { OrderHints } from '@kelma/romance';
import { OFTEN_PRENOMINAL } from './facts.generated.ts';

// Model-labelled.

export const ORDER_HINTS: OrderHints = {
  oftenPrenominal: wordSet(OFTEN_PRENOMINAL),
  months: wordSet('janvier février mars avril mai juin juillet août septembre octobre novembre décembre'),
  numberedNouns: wordClasses({
    year: 'année',
    part: 'alinéa amendement annexe article figure numéro paragraphe rubrique table tableau',
  }),
  // *À* starts *au moins* and *à peu près*.
  approximators: wordSet('à approximativement environ exactement moins plus près presque quasiment quelque'),
  adverbsBeforeLinks: wordSet(
    'même_lorsque même_quand même_sans même_si que_lorsque que_quand que_si tout_comme tout_en',
  ),
  supportingWords:
    wordSet(`entrée_en entrer_en mettre_à mettre_en mettre_sous mettre_sur mise_à mise_en mise_sous prendre_en
    prise_en remettre_en remise_en`),
  correlatives: wordSet('ni soit tantôt'),
};

/** An adverb and the one that follows it, where a treebank makes the first the head. *De* starts *du tout*. */
export const ADVERB_PAIRS: ReadonlySet<string> = wordSet(
  "pas_encore pas_de aujourd'hui_encore hier_encore récemment_encore là_encore là_aussi ici_aussi ici_encore ici_même",
);

/** At the front of a sentence they may invert it: *ainsi* dit-il. *À* starts *à peine*, and *sans* starts *sans doute*. */
export const INVERTING: ReadonlySet<string> = wordSet('à ainsi aussi encore peut-être sans');
