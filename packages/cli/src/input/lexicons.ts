import { createRealiser, type Language, type Lexicon, parseLexicon } from '@kelma/core';
import { describeFault, FileError, reportNotes } from '../faults.ts';
import { plainName, readText } from './text.ts';

/** The entries of all files, later ones over earlier ones. */
export async function readLexicons(files: readonly string[], language: Language): Promise<Lexicon> {
  const lexicons: Lexicon[] = [];
  for (const file of files) {
    try {
      const text = await readText(file);
      if (plainName(file).endsWith('.xml')) {
        const { lexicon, notes } = (await import('@kelma/simplenlg')).readSimpleNlgLexicon(text, language);
        reportNotes(file, notes);
        lexicons.push(lexicon);
        continue;
      }
      const lexicon = plainName(file).endsWith('.json') ? JSON.parse(text) : parseLexicon(text);
      // Checked on its own, so that a fault names its file.
      if (plainName(file).endsWith('.json')) createRealiser(language, { lexicon });
      lexicons.push(lexicon);
    } catch (error) {
      throw new FileError(describeFault(file, undefined, error));
    }
  }
  return lexicons.flat();
}
