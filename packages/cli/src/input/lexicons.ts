import { createRealiser, type Language, type Lexicon, parseLexicon } from '@kelma/core';
import { reportNotes, withFile } from '../faults.ts';
import { parseJson } from './parse-json.ts';
import { plainName, readText } from './text.ts';

async function readLexicon(file: string, language: Language): Promise<Lexicon> {
  const text = await readText(file);
  if (plainName(file).endsWith('.xml')) {
    const { lexicon, notes } = (await import('@kelma/simplenlg')).readSimpleNlgLexicon(text, language);
    reportNotes(file, notes);
    return lexicon;
  }
  if (!plainName(file).endsWith('.json')) return parseLexicon(text);
  const lexicon = parseJson(text) as Lexicon;
  // Checked on its own, so that a fault names its file.
  createRealiser(language, { lexicon });
  return lexicon;
}

/** The entries of all files, later ones over earlier ones. */
export async function readLexicons(files: readonly string[], language: Language): Promise<Lexicon> {
  const lexicons: Lexicon[] = [];
  for (const file of files) lexicons.push(await withFile(file, () => readLexicon(file, language)));
  return lexicons.flat();
}
