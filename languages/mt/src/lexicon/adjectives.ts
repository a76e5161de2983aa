// The lists are model-labelled.
import { matchEnding, memoise, wordClasses, wordSet } from '@kelma/core/plugin';
import { ADJECTIVES } from './inflections.generated.ts';

/** What a lexicon holds of an adjective: only the forms that the rules get wrong. */
export interface ListedAdjective {
  readonly feminine?: string;
  readonly plural?: string;
  /** *Akbar*. Without one, the comparative is made with *aktar*. */
  readonly comparative?: string;
}

export function listedAdjective(lemma: string, table: string = ADJECTIVES): ListedAdjective | undefined {
  const entry = matchEnding(table, lemma)?.value;
  if (entry === undefined) return undefined;
  const [feminine, plural, comparative] = entry.split(',').map((form) => form || undefined);
  return { feminine, plural, comparative };
}

const BEFORE_THE_NOUN = wordSet(`
  istess stess ewwel aħħar ċertu ċerti diversi bosta ħafna ftit uniku eks prim viċi tant aktar iktar iżjed inqas anqas
  biżżejjed wisq kwalunkwe kull ebda tali aġent unika uniċi ċerta
`);

/** Loans, which mostly say what sort of thing a noun is: *is-sistema elettorali*, *il-gvern Malti*. */
const CLASSIFYING =
  /^\p{Lu}|(al|ar|ant|ent|bbl|il|ċ|is|ie|v)i$|[^aeiou]u$|(iv|uż|iż|[aiu]t|ist|ern|ess|ett|ali)$|[eoy]$/u;

const QUALIFYING = wordSet('qasir fqir blu vjola roża oranġjo griż kannella fin nadif ġdid ħadrani');

/** `prenominal` ones stand before their noun; `classifying` ones don't repeat its article, as *id-dar il-kbira* does. */
export const adjectiveClass: (lemma: string) => string | undefined = memoise((lemma) => {
  if (BEFORE_THE_NOUN.has(lemma)) return 'prenominal';
  return CLASSIFYING.test(lemma) && !QUALIFYING.has(lemma) ? 'classifying' : undefined;
});

const ADVERB_CLASSES = wordClasses({
  // *Dejjem* jikteb.
  preverbal: `
    dejjem qatt diġà diġa' ġa ġieli spiss kważi kwazi forsi aktarx probabbilment żgur ċertament normalment ġeneralment
    kultant rari bilkemm lanqas għadu saħansitra anke anki sempliċement sempliċiment tassew verament tant mill-ewwel għadni`,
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
