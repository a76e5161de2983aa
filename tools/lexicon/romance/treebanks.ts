import { type DependencyTree, parseConllu } from '@kelma/core';
import { capitalised, packTable, WORD_START, Word } from '@kelma/core/plugin';
import { learnEndings } from '@kelma/learn';
import type { Nominals } from '@kelma/romance';
import { readData } from '../../data.ts';

export function readTreebanks(folder: string, names: readonly string[]): DependencyTree[] {
  return names.flatMap((name) => parseConllu(readData(`ud/${folder}/${name}.conllu.gz`)));
}

/** The lemmas whose observations are mostly `true`, and at least `minCount` times. */
function mostly(observations: readonly (readonly [string, boolean])[], minCount: number): string[] {
  const counts = new Map<string, { yes: number; no: number }>();
  for (const [lemma, isSo] of observations) {
    const count = counts.get(lemma) ?? { yes: 0, no: 0 };
    count[isSo ? 'yes' : 'no']++;
    counts.set(lemma, count);
  }
  return [...counts]
    .flatMap(([lemma, { yes, no }]) => (yes >= minCount && yes > no && /^\p{Ll}+$/u.test(lemma) ? [lemma] : []))
    .sort();
}

/** The adjectives that mostly stand before their noun. */
export function learnPrenominal(trees: readonly DependencyTree[]): string {
  const adjectives = trees.flatMap(({ words }) =>
    words.filter(({ upos, deprel }) => upos === 'ADJ' && deprel === 'amod'),
  );
  return mostly(
    adjectives.map(({ lemma = '', id, head }) => [lemma, id < head]),
    2,
  ).join(' ');
}

/** The nouns that are mostly feminine where they have the form of their lemma. */
export function mostlyFeminine(trees: readonly DependencyTree[]): Set<string> {
  const nouns = trees.flatMap(({ words }) =>
    words.filter(
      ({ upos, feats, form, lemma = '' }) =>
        upos === 'NOUN' && feats?.Gender && form?.toLowerCase().startsWith(lemma) && form.length <= lemma.length + 1,
    ),
  );
  return new Set(
    mostly(
      nouns.map(({ lemma = '', feats }) => [lemma, feats?.Gender === 'Fem']),
      1,
    ),
  );
}

/** *M.*, *n°*, *Mme*: short, and marked as such. */
const isAbbreviation = (written: string, form: string): boolean =>
  written.length < form.length - 2 && /[.°º]$|^\p{Lu}\p{Ll}/u.test(written);

/** For `otherSpellings`: the capitals and abbreviations that a noun or adjective often has inside a sentence. */
export function learnSpellings(trees: readonly DependencyTree[], nominals: Nominals): string {
  const seen = new Map<string, string[]>();
  for (const { id, form: written = '', lemma = '', upos, feats = {} } of trees.flatMap(({ words }) => words)) {
    if (id === 1 || (upos !== 'NOUN' && upos !== 'ADJ') || !/^\p{Ll}{3,}$/u.test(lemma)) continue;
    const form = nominals.inflect(new Word(lemma, upos, 'dep').assign(feats));
    if (!seen.get(form)?.push(written)) seen.set(form, [written]);
  }
  const entries = [...seen].map(([form, all]) => {
    const others = [...new Set(all)].filter((written) => {
      const count = all.filter((each) => each === written).length;
      return count >= 3 && count >= all.length / 10 && (written === capitalised(form) || isAbbreviation(written, form));
    });
    return [WORD_START + form, others.join(' ')] as const;
  });
  return packTable(entries.filter(([, others]) => others !== ''));
}

const OPEN_CLASSES = ['VERB', 'NOUN', 'ADJ'];

/** What each ending may be, from the tags that the treebanks give their commoner lemmas. */
export function learnTags(trees: readonly DependencyTree[]): string {
  const seen = new Map<string, string[]>();
  for (const { lemma = '', upos = 'X' } of trees.flatMap(({ words }) => words)) {
    const tag = upos === 'AUX' ? 'VERB' : upos;
    if (OPEN_CLASSES.includes(tag) && /^\p{Ll}+$/u.test(lemma) && !seen.get(lemma)?.push(tag)) seen.set(lemma, [tag]);
  }
  const usual = (tags: string[]): string =>
    OPEN_CLASSES.filter((tag) => tags.filter((each) => each === tag).length > tags.length / 5).join(' ');
  return learnEndings(new Map([...seen].flatMap(([lemma, tags]) => (tags.length > 1 ? [[lemma, [usual(tags)]]] : []))));
}
