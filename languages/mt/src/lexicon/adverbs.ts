// Model-labelled.
import type { WordGroup } from '@kelma/core/plugin';
import type { MalteseEntry } from './entry.ts';

export const ADVERB_GROUPS: readonly WordGroup<MalteseEntry>[] = [
  // *Dejjem* jikteb.
  {
    class: 'preverbal',
    words: `dejjem qatt diġà diġa' ġa ġieli spiss forsi aktarx probabbilment żgur ċertament normalment ġeneralment
      kultant rari bilkemm lanqas għadu saħansitra anke anki sempliċement sempliċiment tassew verament tant mill-ewwel
      għadni għadu_kif għadu_kemm`,
  },
  { class: 'preverbal', withNoun: 'beforeNumber', words: 'kważi kwazi' },
  // *Madankollu,* telaq.
  {
    class: 'linking',
    words: `għalhekk allura imbagħad mbagħad għaldaqstant però mela sfortunatament fortunatament ovvjament
      naturalment infatti fil-fatt anzi jiġifieri altrimenti`,
  },
  {
    class: 'linking',
    comma: true,
    words: 'madankollu madanakollu pereżempju per_eżempju barra_minn_hekk min-naħa_l-oħra',
  },
  // Kbir *ħafna*; jien *biss*.
  { class: 'following', words: 'wisq biżżejjed immens ferm wkoll stess qatigħ mmens xejn' },
  { class: 'following', withNoun: 'after', words: 'biss ukoll' },
  { class: 'following', comparative: 'aktar', words: 'ħafna' },
  { class: 'following', comparative: 'aħjar', words: 'sew sewwa' },
  { class: 'time', words: 'ilu' },
  {
    class: 'time',
    withNoun: 'linked',
    words: `illum llum ilbieraħ lbieraħ għada issa pitgħada illejla llejla dalgħodu dalwaqt bħalissa tard kmieni filgħodu
      filgħaxija kuljum`,
  },
  {
    class: 'place',
    withNoun: 'after',
    words: 'hawn hemm hawnhekk hemmhekk barra ġew ġewwa fuq isfel lura kullimkien imkien mkien',
  },
  // Minn *madwar* 100 persuna.
  {
    withNoun: 'beforeNumber',
    words: `madwar mill-inqas mill-anqas almenu eżattament approssimattivament aktar_minn iktar_minn inqas_minn anqas_minn
      għall-inqas talinqas iżjed_minn mhux_aktar_minn 'l_fuq_minn`,
  },
  { comparative: 'aħjar', words: 'tajjeb' },
  { comparative: 'agħar', words: 'ħażin' },
  { comparative: 'inqas', words: 'ftit' },
  { comparative: 'eqreb', words: 'qrib' },
  // Nothing is odd about these. They are listed so that a message's words can be recognised.
  {
    words: `aktar iktar inqas`,
  },
];
