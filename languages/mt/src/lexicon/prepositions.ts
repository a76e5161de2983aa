// Model-labelled.
import { wordList, wordSet } from '@kelma/core/plugin';

/** What each preposition is before the article: *fi* and *il-* give *fil-*, *minn* and *ix-* give *mix-*. */
export const BEFORE_ARTICLE: ReadonlyMap<string, string> = new Map([
  ['fi', 'fi'],
  ['bi', 'bi'],
  ["ta'", 'ta'],
  ["ma'", 'ma'],
  ['sa', 'sa'],
  ['ġo', 'ġo'],
  ['minn', 'mi'],
  ['lil', 'li'],
  ['għal', 'għa'],
  ['bħal', 'bħa'],
]);

/** With a pronoun, in the order of `PERSONS`, where the stem changes from one to another. */
export const IRREGULAR_WITH_PRONOUN: ReadonlyMap<string, readonly string[]> = new Map([
  ["ta'", wordList('tiegħi tiegħek tiegħu tagħha tagħna tagħkom tagħhom')],
  ["ma'", wordList('miegħi miegħek miegħu magħha magħna magħkom magħhom')],
  ['bejn', wordList('bejni bejnek bejnu bejnha bejnietna bejnietkom bejniethom')],
]);

const UNCHANGED = wordList(`
  fi bi minn lil bħal fuq taħt quddiem għand mingħand dwar mingħajr qabel madwar fost daqs minflok flok skont matul qrib
  maġenb biswit ħlief għajr ħsieb kas bżonn ruħ
`);

/** The stem that takes a pronoun suffix. Other prepositions take *tiegħu* and the like. */
export const BEFORE_PRONOUN: ReadonlyMap<string, string> = new Map([
  ...UNCHANGED.map((preposition) => [preposition, preposition] as const),
  ['għal', 'għali'],
  ['wara', 'waraj'],
  ['lejn', 'lej'],
  ['ħdejn', 'ħdej'],
  ['kontra', 'kontri'],
  ['favur', 'favuri'],
  ['bla', 'mingħajr'],
  ['ġo', 'ġo fi'],
  ['ġewwa', 'ġewwa fi'],
  ['minħabba', 'minħabba fi'],
  ['sa', 'sa għand'],
  ['barra', 'barra minn'],
  ['minbarra', 'minbarra lil'],
  ['bħala', 'bħal'],
]);

/** The conjunction that stands for a preposition before a clause. Any other takes *li*. */
export const BEFORE_CLAUSE: ReadonlyMap<string, string> = new Map([
  ['għal', 'biex'],
  ['biex', 'biex'],
  ['sabiex', 'sabiex'],
  ['minn', 'milli'],
  ['bi', 'billi'],
  ['sa', 'sakemm'],
  ["ta'", 'li'],
  ["ma'", 'malli'],
  ['fi', 'li'],
  ['bħal', 'bħalma'],
  ['daqs', 'daqskemm'],
  ['qabel', 'qabel ma'],
  ['mingħajr', 'mingħajr ma'],
  ['bla', 'bla ma'],
  ['minflok', 'minflok ma'],
  ['flok', 'flok ma'],
  ...wordList('wara waqt filwaqt minħabba peress minkejja apparti').map((word) => [word, `${word} li`] as const),
]);

const OTHERS = wordSet("ta' ma' bejn");

export function isPreposition(word: string): boolean {
  return BEFORE_PRONOUN.has(word) || OTHERS.has(word);
}

const FULL_FORMS: ReadonlyMap<string, string> = new Map([
  ["f'", 'fi'],
  ["b'", 'bi'],
  ["t'", "ta'"],
  ['ta', "ta'"],
  ["s'", 'sa'],
  ["'l", 'lil'],
]);

/** The lemma of a preposition as people may type it: *f'*, *ta’*. */
export function prepositionLemma(typed: string): string {
  const lemma = typed.includes('’') ? typed.replaceAll('’', "'") : typed;
  return FULL_FORMS.get(lemma) ?? lemma;
}
