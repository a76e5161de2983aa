import type { AgreementRule } from '../agreement/declarations.ts';
import { KelmaError, show } from '../errors.ts';
import type { Language } from '../language.ts';
import type { Ordering } from '../ordering/declarations.ts';
import { learnedLexicon, learnedMorphology } from './morphology.ts';
import { declaredOrthography, plainFormRestorer, type SpellingRules } from './orthography.ts';
import { type Markings, markedSyntax } from './syntax.ts';
import type { LearnedWords } from './words.ts';

/** The version of what `kelma train` writes. */
export const TRAINED_FORMAT = 1;

/** A whole language as plain data, which `kelma train` learns. */
export interface TrainedLanguage {
  readonly format: number;
  readonly tag: string;
  readonly name: string;
  readonly markings: Markings;
  readonly agreement: readonly AgreementRule[];
  readonly ordering: Ordering;
  readonly spelling: SpellingRules;
  readonly words: LearnedWords;
}

/** Makes a plugin of what was learned. */
export function trainedLanguage(trained: TrainedLanguage): Language {
  const { format, tag, name, markings, agreement, ordering, spelling, words } = trained;
  if (format !== TRAINED_FORMAT) {
    throw new KelmaError(`the trained language has format ${show(format)}, and only ${TRAINED_FORMAT} can be read`);
  }
  return {
    tag,
    name,
    normalise: plainFormRestorer(spelling),
    lexicon: learnedLexicon(words),
    ...markedSyntax(markings),
    agreement,
    ordering,
    morphology: learnedMorphology(words),
    orthography: declaredOrthography(spelling),
  };
}
