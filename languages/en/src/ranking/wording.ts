import type { Wording } from '@kelma/rank';

// Model-labelled.
export const wording: Wording = {
  prepositions: {
    recipient: 'to',
    beneficiary: 'for',
    instrument: 'with',
    accompanier: 'with',
    manner: 'with',
    location: 'in at on',
    source: 'from',
    destination: 'to',
    time: 'in at on',
    cause: 'because_of',
    purpose: 'for',
    condition: 'in_case_of',
    concession: 'despite',
  },
  conjunctions: {
    manner: 'as',
    location: 'where',
    time: 'when',
    cause: 'because',
    purpose: 'to in_order_to',
    condition: 'if',
    concession: 'although',
  },
  adverbs: `today yesterday tomorrow tonight now then soon later earlier early late recently already always often never
    sometimes usually again once twice daily forever here there abroad outside inside upstairs downstairs everywhere
    somewhere nowhere elsewhere away back nearby online indoors outdoors`,
  tenses: { yesterday: ['past'], recently: ['past'], earlier: ['past'], tomorrow: ['present', 'future'] },
  presentForFuture: ['time', 'condition'],
  pronouns: {
    i: { person: 1, number: 'singular' },
    we: { person: 1, number: 'plural' },
    you: { person: 2 },
    he: { person: 3, number: 'singular', gender: 'masculine' },
    she: { person: 3, number: 'singular', gender: 'feminine' },
    it: { person: 3, number: 'singular', gender: 'neuter' },
    they: { person: 3, number: 'plural' },
    someone: { kind: 'someone' },
    somebody: { kind: 'someone' },
    something: { kind: 'something' },
    nobody: { kind: 'nobody' },
    nothing: { kind: 'nothing' },
  },
  copula: 'be',
  advice: { modal: 'should' },
  clausalVerbs: 'say think suppose guess reckon believe insist complain argue reply realise realize know conclude',
  infinitiveVerbs: 'want need like love hate prefer allow force cause make let help enable encourage invite',
  activeVerbs: 'be have lack resemble cost weigh fit suit become get last',
};
