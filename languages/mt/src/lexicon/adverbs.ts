// The lists are model-labelled.
import { wordClasses, wordSet } from '@kelma/core/plugin';

const ADVERB_CLASSES = wordClasses({
  // *Dejjem* jikteb.
  preverbal: `
    dejjem qatt diġà diġa' ġa ġieli spiss kważi kwazi forsi aktarx probabbilment żgur ċertament normalment ġeneralment
    kultant rari bilkemm lanqas għadu saħansitra anke anki sempliċement sempliċiment tassew verament tant mill-ewwel
    għadni għadu_kif għadu_kemm`,
  // *Madankollu,* telaq.
  linking: `
    madankollu għalhekk allura imbagħad mbagħad għaldaqstant però mela sfortunatament fortunatament ovvjament naturalment
    infatti fil-fatt anzi jiġifieri altrimenti`,
  // Kbir *ħafna*; jien *biss*.
  following: 'ħafna wisq biżżejjed immens ferm sew sewwa biss ukoll wkoll stess qatigħ mmens xejn',
  time: 'ilu illum llum ilbieraħ lbieraħ għada issa pitgħada illejla llejla dalgħodu dalwaqt bħalissa tard kmieni filgħodu filgħaxija',
  place: 'hawn hemm hawnhekk hemmhekk barra ġewwa fuq isfel lura kullimkien imkien mkien',
});

export function adverbClass(lemma: string): string | undefined {
  return ADVERB_CLASSES.get(lemma);
}

/** Adverbs have no comparative of their own, but for these. */
export const ADVERB_COMPARATIVES: ReadonlyMap<string, string> = new Map([
  ['tajjeb', 'aħjar'],
  ['sew', 'aħjar'],
  ['sewwa', 'aħjar'],
  ['ħażin', 'agħar'],
  ['ħafna', 'aktar'],
  ['ftit', 'inqas'],
  ['qrib', 'eqreb'],
]);

/** They stand between a preposition and a number: *minn madwar 100 persuna*. */
export const BEFORE_A_NUMBER: ReadonlySet<string> = wordSet(`
  madwar kważi mill-inqas mill-anqas almenu eżattament approssimattivament aktar_minn iktar_minn inqas_minn anqas_minn
`);
