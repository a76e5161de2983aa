import { type Features, KelmaError, type Upos } from '@kelma/core';
import { composed, type FullForm, readFullForms, show, wordPairs } from '@kelma/core/plugin';

/** Pairs written `KEY:value`. */
const TAGS = new Map(
  wordPairs(`N:NOUN PROPN:PROPN ADJ:ADJ PRO:PRON CLF:NOUN ART:DET DET:DET V:VERB ADV:ADV AUX:AUX V.PTCP:VERB V.MSDR:VERB
    V.CVB:VERB ADP:ADP COMP:SCONJ CONJ:CCONJ NUM:NUM PART:PART INTJ:INTJ`) as [string, Upos][],
);

/** UniMorph's labels, by the UD feature that says the same. */
const LABELS = {
  Number: 'SG:Sing PL:Plur DU:Dual TRI:Tri PAUC:Pauc',
  Person: '0:0 1:1 2:2 3:3 4:4',
  Gender: 'MASC:Masc FEM:Fem NEUT:Neut MASC+FEM:Com',
  Animacy: 'ANIM:Anim INAN:Inan HUM:Hum NHUM:Nhum',
  Case: `NOM:Nom ACC:Acc DAT:Dat GEN:Gen VOC:Voc INS:Ins ERG:Erg ABS:Abs BEN:Ben PRT:Par COM:Com PRIV:Abe TRANS:Tra
    TERM:Ter ESS:Loc LOC:Loc ABL:Abl ALL:All FRML:Ess EQTV:Equ IN+ESS:Ine IN+ALL:Ill IN+ABL:Ela AT+ESS:Ade AT+ALL:All
    AT+ABL:Abl ON+ESS:Sup ON+ALL:Sub ON+ABL:Del`,
  Definite: 'DEF:Def INDF:Ind NDEF:Ind',
  Degree: 'CMPR:Cmp SPRL:Sup EQT:Equ',
  VerbForm: 'FIN:Fin NFIN:Inf V.PTCP:Part V.MSDR:Vnoun V.CVB:Conv',
  Mood: 'IND:Ind SBJV:Sub IMP:Imp COND:Cnd OPT:Opt POT:Pot JUS:Jus',
  Tense: 'PRS:Pres PST:Past FUT:Fut',
  Aspect: 'IPFV:Imp PFV:Perf PROG:Prog HAB:Hab',
  Voice: 'ACT:Act PASS:Pass MID:Mid CAUS:Cau',
  Polarity: 'POS:Pos NEG:Neg',
  Polite: 'FORM:Form INFM:Infm',
};

const FEATURES = new Map(
  Object.entries(LABELS).flatMap(([name, pairs]) =>
    wordPairs(pairs).map(([label, value]) => [label, { [name]: value }]),
  ),
);

/** `PSS1S` is a first person singular possessor. */
function possessorOf(label: string): Features | undefined {
  const [, person, number] = /^PSS([123])([SP])/.exec(label) ?? [];
  return person ? { 'Person[psor]': person, 'Number[psor]': number === 'S' ? 'Sing' : 'Plur' } : undefined;
}

function describe(column: string): Pick<FullForm, 'upos' | 'features'> | undefined {
  const labels = column.split(';').map((label) => label.trim().toUpperCase());
  const upos = labels.map((label) => TAGS.get(label)).find(Boolean);
  const parts = labels.map((label) => FEATURES.get(label) ?? possessorOf(label));
  // A label that UD has no feature for still tells its cell from the others.
  const others = labels.filter((label, i) => label && !parts[i] && !TAGS.has(label));
  const features = Object.assign({}, ...parts, others.length > 0 && { UniMorph: others.join(',') });
  if (features.Mood || (upos === 'VERB' && features.Person)) features.VerbForm ??= 'Fin';
  return upos && { upos, features };
}

function* readUniMorph(lines: readonly string[]): Generator<FullForm> {
  const cells = new Map<string, ReturnType<typeof describe>>();
  for (const [i, line] of lines.entries()) {
    if (!isRow(line)) continue;
    const place = { line: i + 1 };
    const [lemma, form, labels, extra] = composed(line.trim())
      .split('\t')
      .map((column) => column.trim());
    if (!lemma || !form || !labels || extra !== undefined) {
      throw new KelmaError('expected lemma, form and UniMorph labels, with a tab between each two', place);
    }
    const cell = cells.get(labels) ?? describe(labels);
    if (!cell) throw new KelmaError(`the labels ${show(labels)} name no part of speech, such as N or V`, place);
    cells.set(labels, cell);
    yield { lemma, form, ...cell };
  }
}

const isRow = (line: string): boolean => /^\s*[^\s#]/.test(line);

/** Reads a full-form table: `lemma form UPOS FEATS`, or UniMorph's `lemma form V;PST;3;SG`, with tabs between. */
export function parseFormTable(text: string): FullForm[] {
  const lines = text.split(/\r\n?|\n/);
  if (!lines.some(isRow)) throw new KelmaError('the table has no rows');
  const isUniMorph = lines.some((line) => isRow(line) && /^[^\t]*\t[^\t]*\t[^\t]*;/.test(line));
  return [...(isUniMorph ? readUniMorph(lines) : readFullForms(text))];
}
