export { readSimpleNlg, type SimpleNlgInput, SimpleNlgReader } from './input/reader.ts';
export { readSimpleNlgLexicon, type SimpleNlgLexicon } from './lexicon/read.ts';
export type { Note } from './xml/element.ts';
export { XML_LIMITS } from './xml/parse.ts';
