import { createRealiser, parseConllu, writeConllu } from '@kelma/core';
import { scramble, seededRandom } from '@kelma/learn';
import { readData } from '../data.ts';
import { importLanguage, importModel, SCORED_ON } from '../languages.ts';
import { documents } from './documents.ts';
import { messages } from './i18next.ts';
import type { Workload } from './measure.ts';
import { tenSentences } from './sentences.ts';
import { vocabularyOf } from './vocabulary.ts';
import { simpleNlgXml } from './xml.ts';

/** Builds and realises the ten sentences. */
async function phraseTrees(tag: string): Promise<Workload[]> {
  const realiser = createRealiser(await importLanguage(tag));
  const words = vocabularyOf(tag);
  const run = (): number => tenSentences(words).filter((tree) => realiser.realise(tree) !== '').length;
  return [{ name: 'phrase trees', unit: 'sentences', run }];
}

/** Reads scrambled CoNLL-U and realises it, a sentence at a time. */
async function dependencyTrees(tag: string): Promise<Workload[]> {
  const language = await importLanguage(tag);
  const random = seededRandom(1);
  const sentences = parseConllu(readData(`ud/${tag}/${SCORED_ON[tag]}.conllu.gz`)).map((gold) =>
    writeConllu(scramble(gold, language, 'shallow', random).tree),
  );
  const realiser = createRealiser(language, { model: await importModel(tag) });
  let next = 0;
  const run = (): number => {
    const [tree] = parseConllu(sentences[next++ % sentences.length] as string);
    return tree && realiser.realise(tree) !== '' ? tree.words.length : 0;
  };
  return [{ name: 'CoNLL-U with the model', unit: 'words', run }];
}

/** What the benchmark can time in a language, by the name that `--only` takes. */
export const SUITES: Readonly<Record<string, (tag: string) => Promise<Workload[]>>> = {
  phrases: phraseTrees,
  conllu: dependencyTrees,
  i18next: messages,
  documents,
  xml: simpleNlgXml,
};
