import type { Wording } from '@kelma/rank';

// Model-labelled.
export const wording: Wording = {
  prepositions: {
    recipient: 'lil',
    beneficiary: 'għal',
    instrument: 'bi',
    accompanier: "ma'",
    manner: 'bi',
    location: 'fi',
    source: 'minn',
    destination: 'lejn',
    time: 'fi',
    cause: 'minħabba',
    purpose: 'għal',
    condition: "fi_każ_ta'",
    concession: 'minkejja',
  },
  conjunctions: {
    manner: 'kif',
    location: 'fejn',
    time: 'meta',
    cause: 'għax',
    purpose: 'biex',
    condition: 'jekk',
    concession: 'għalkemm',
  },
  adverbs: `illum ilbieraħ għada illejla issa imbagħad dalwaqt kmieni tard diġà dejjem spiss qatt kultant kuljum hawn
    hemm barra ġewwa kullimkien`,
  tenses: { ilbieraħ: ['past'], għada: ['present', 'future'] },
  pronouns: {
    jien: { person: 1, number: 'singular' },
    int: { person: 2, number: 'singular' },
    hu: { person: 3, number: 'singular', gender: 'masculine' },
    hi: { person: 3, number: 'singular', gender: 'feminine' },
    aħna: { person: 1, number: 'plural' },
    intom: { person: 2, number: 'plural' },
    huma: { person: 3, number: 'plural' },
    'xi ħadd': { kind: 'someone' },
    'xi ħaġa': { kind: 'something' },
    ħadd: { kind: 'nobody' },
    xejn: { kind: 'nothing' },
  },
  copula: 'kien',
  advice: { modal: 'kellu' },
  clausalVerbs: 'qal ħaseb emmen wieġeb spjega',
  activeVerbs: 'kien kellu ried sewa',
};
