import { readFileSync } from 'node:fs';
import { parseSemantics } from '@kelma/chart';
import { createRealiser, KelmaError, parseConllu, parseLexicon } from '@kelma/core';
import { seededRandom } from '@kelma/learn';
import { createRanker, parsePenman } from '@kelma/rank';
import { readSimpleNlg, readSimpleNlgLexicon } from '@kelma/simplenlg';
import { readCases } from '@kelma/testkit';
import { importLanguage, importModel, packageOf } from '../languages.ts';
import { mutated } from './mutation.ts';

interface Format {
  readonly name: string;
  /** Its share of the files. Those that cost most to realise have least. */
  readonly share: number;
  readonly samples: readonly string[];
  read(text: string): unknown;
}

const ROOT = new URL('../../', import.meta.url);

/** Longer than this on a file of a few lines is a hang. */
const SLOW_MS = 10_000;

async function formatsOf(tag: string): Promise<Format[]> {
  const language = await importLanguage(tag);
  const realiser = createRealiser(language, { model: await importModel(tag) });
  const ranker = createRanker(language, (await import(`${packageOf(tag)}/ngrams`)).ngrams);
  const trees = [...readCases(new URL(`languages/${tag}/cases/`, ROOT)).values()]
    .flat()
    .flatMap(({ task }) => task.tree ?? []);
  const sample = (name: string): string => readFileSync(new URL(`packages/simplenlg/samples/${name}`, ROOT), 'utf8');
  const inflectAll = (lexicon: ReturnType<typeof parseLexicon>): unknown =>
    lexicon.map(({ lemma, upos }) => createRealiser(language, { lexicon }).paradigms(lemma, upos));
  return [
    {
      name: 'CoNLL-U',
      share: 0.45,
      samples: trees.map((tree) => realiser.realiseToConllu(tree)),
      read: (text) => parseConllu(text).map((tree) => realiser.realiseToConllu(tree)),
    },
    {
      name: 'JSON',
      share: 0.45,
      samples: trees.map((tree) => JSON.stringify(tree)),
      read: (text) => realiser.realiseToConllu(parsedOrNull(text)),
    },
    {
      name: 'XML',
      share: 0.04,
      samples: [sample('input.xml')],
      read: (text) => readSimpleNlg(text, language).map(({ tree }) => tree && realiser.realise(tree)),
    },
    {
      name: 'XML lexicon',
      share: 0.01,
      samples: ['<lexicon><word><base>ox</base><category>noun</category><plural>oxen</plural></word></lexicon>'],
      read: (text) => readSimpleNlgLexicon(text, language),
    },
    {
      name: 'lexicon',
      share: 0.01,
      samples: ['ox\toxen\tNOUN\tGender=Masc|Number=Plur\ngo\twent\tVERB\tTense=Past\n'],
      read: (text) => inflectAll(parseLexicon(text)),
    },
    {
      name: 'Penman',
      share: 0.02,
      samples: ['(e / eat :agent (d / dog) :patient (b / bone :premod (m / meaty)) :temp-loc (t / today))'],
      read: (text) => parsePenman(text).map((frame) => ranker.forest(frame)),
    },
    { name: 'semantics', share: 0.02, samples: ['r: run(r), past(r), arg1(r,j), name(j,John)'], read: parseSemantics },
  ];
}

function parsedOrNull(text: string): never {
  try {
    return JSON.parse(text) as never;
  } catch {
    return null as never;
  }
}

/** Reads and realises damaged files in a language. Returns the faults: any error but a `KelmaError`, and any hang. */
export async function fuzzFiles(tag: string, count: number, seed: number): Promise<string[]> {
  const random = seededRandom(seed);
  const faults = new Map<string, string>();
  for (const { name, share, samples, read } of await formatsOf(tag)) {
    for (let i = 0; i < share * count; i++) {
      const text = mutated(samples[Math.floor(random() * samples.length)] as string, random);
      const start = performance.now();
      try {
        read(text);
      } catch (error) {
        if (!(error instanceof KelmaError))
          faults.set(`${name}: ${(error as Error).stack?.split('\n', 2).join()}`, text);
      }
      if (performance.now() - start > SLOW_MS) faults.set(`${name}: hangs`, text);
    }
  }
  return [...faults].map(([fault, text]) => `${tag}, ${fault}\n${JSON.stringify(text)}`);
}
