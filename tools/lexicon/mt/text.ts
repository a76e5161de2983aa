import { readData } from '../../data.ts';

/** What the training text shows. No part of it is in a treebank that a figure is measured on. */
export interface Text {
  /** Sentences as lists of words, in lower case. An article is a word, with its hyphen. */
  readonly sentences: readonly (readonly string[])[];
  /** How often a form occurs, with or without a helping *i-*. */
  frequency(form: string): number;
  /** How often each form has each tag of the Maltese treebank: `NOUN`, `VERB`, `ADJ`, `PART_PASS`. */
  readonly tagged: ReadonlyMap<string, ReadonlyMap<string, number>>;
}

const plain = (text: string): string => text.toLowerCase().replaceAll('’', "'");

/** A form without the vowel that only helps to say it: *ikun* and *jkun* are one, as are *uriet* and *wriet*. */
export function withoutEuphony(form: string): string {
  return form.replace(/^[ij](?=[^aeiou])/, '').replace(/^w(?=[^aeiou])/, 'u');
}

/** The columns of each word of a CoNLL-U file in the data folder. */
export function wordsOf(path: string): string[][] {
  return readData(path)
    .split('\n')
    .filter((line) => /^\d+\t/.test(line))
    .map((line) => line.split('\t'));
}

function count(counts: Map<string, number>, key: string): void {
  counts.set(key, (counts.get(key) ?? 0) + 1);
}

export function readText(): Text {
  const treebank = 'ud/mt/mudt-train.conllu.gz';
  const lines = [
    ...readData('lexicon/mt/text/parseme-sentences.txt.gz').split('\n'),
    ...readData('lexicon/mt/text/ntrex.tsv.gz')
      .split('\n')
      .map((line) => line.split('\t')[0] as string),
    ...(readData(treebank).match(/(?<=^# text = ).*/gm) ?? []),
  ];
  const sentences = lines.map((line) => plain(line).match(/\b[bfmtx]'|\p{L}+['-]?|\S/gu) ?? []);
  const frequencies = new Map<string, number>();
  for (const word of sentences.flat()) count(frequencies, withoutEuphony(word));
  const tagged = new Map<string, Map<string, number>>();
  for (const [, form = '', , , tag = ''] of [treebank, 'lexicon/mt/text/parseme-lemmatised.conllu.gz'].flatMap(
    wordsOf,
  )) {
    if (!tagged.has(tag)) tagged.set(tag, new Map());
    count(tagged.get(tag) as Map<string, number>, plain(form));
  }
  return { sentences, tagged, frequency: (form) => frequencies.get(withoutEuphony(plain(form))) ?? 0 };
}

/** The item with the highest score; of equals, the first. */
export function best<Item>(items: Iterable<Item>, score: (item: Item) => number): Item | undefined {
  return [...items].map((item) => ({ item, score: score(item) })).sort((a, b) => b.score - a.score)[0]?.item;
}
