import { type DependencyTree, type DependencyWord, KelmaError, parseConllu, writeConllu } from '@kelma/core';
import { type Editor, textOf } from '@kelma/core/edit';

/** What came of changing the number of each sentence's subject, and changing it back. */
export interface RoundTrips {
  /** Sentences whose subject has a number and a finite verb. */
  subjects: number;
  /** Those whose subject has no other number: *someone*, *three dogs*, *Marie*. */
  refused: number;
  restored: number;
  /** Changed sentences whose subject and verb are written out in full, and not marked as typos; and of those, the restored. */
  standard: number;
  standardRestored: number;
  /** Changed verbs that have the new number, and a form that other text has for their features, if it has any. */
  agreeing: number;
  /** Changed verbs whose features other text has a form for. */
  attested: number;
  readonly faults: string[];
}

const cellOf = ({ lemma, feats = {} }: DependencyWord): string =>
  [lemma, feats.Mood, feats.Tense, feats.Person, feats.Number].join();

const plain = ({ form = '' }: DependencyWord): string => form.toLowerCase().replace('’', "'");

/** The forms that a treebank has for each cell of each finite verb. */
export function finiteForms(trees: readonly DependencyTree[]): Map<string, Set<string>> {
  const forms = new Map<string, Set<string>>();
  for (const word of trees.flatMap(({ words }) => words)) {
    if (word.feats?.VerbForm === 'Fin')
      forms.set(cellOf(word), (forms.get(cellOf(word)) ?? new Set()).add(plain(word)));
  }
  return forms;
}

/** *Its* for *it's*, *i*, *'s*, *muß*: the other number has no such spelling to come back from. */
function isSpeltInFull({ form = '', feats = {} }: DependencyWord): boolean {
  return feats.Typo !== 'Yes' && form !== 'i' && !/^['’]|ßt?$/.test(form);
}

function finiteVerb({ words }: DependencyTree, subject: DependencyWord): DependencyWord | undefined {
  const verbs = words.filter(
    ({ id, head, deprel = '' }) => id === subject.head || (head === subject.head && /^(?:aux|cop)/.test(deprel)),
  );
  return verbs.find(({ feats }) => feats?.VerbForm === 'Fin' || (!feats?.VerbForm && feats?.Mood));
}

/** The first subject that has a number of its own and decides that of a finite verb. */
function subjectIn(tree: DependencyTree): DependencyWord | undefined {
  return tree.words.find((word) => {
    const { id, upos = '', deprel = '', feats = {} } = word;
    if (!deprel.startsWith('nsubj') || !/^(?:NOUN|PROPN|PRON)$/.test(upos) || feats.PronType?.includes('Rel'))
      return false;
    if (deprel === 'nsubj:outer' || (feats.Number !== 'Sing' && feats.Number !== 'Plur')) return false;
    const verb = finiteVerb(tree, word);
    const isCoordinated = tree.words.some(({ head, deprel }) => head === id && deprel === 'conj');
    // *Il existe des cas*, *es gibt Fälle*: the verb agrees with the dummy.
    const hasDummy = tree.words.some(
      ({ head, deprel = '', lemma = '' }) =>
        head === word.head && deprel.startsWith('expl') && /^(?:il|lui|es)$/.test(lemma),
    );
    return verb !== undefined && !hasDummy && !isCoordinated && (verb.feats?.Number ?? feats.Number) === feats.Number;
  });
}

/** Between the two edits the tree is written out and read again, so nothing but CoNLL-U can bring the text back. */
export function roundTrips(
  editor: Editor,
  trees: readonly DependencyTree[],
  forms: ReadonlyMap<string, ReadonlySet<string>>,
): RoundTrips {
  const counts: RoundTrips = {
    subjects: 0,
    refused: 0,
    restored: 0,
    standard: 0,
    standardRestored: 0,
    agreeing: 0,
    attested: 0,
    faults: [],
  };
  for (const tree of trees) {
    const subject = subjectIn(tree);
    if (!subject) continue;
    counts.subjects++;
    const wasPlural = subject.feats?.Number === 'Plur';
    let changed: DependencyTree;
    try {
      [changed] = parseConllu(writeConllu(editor.setNumber(tree, subject.id, wasPlural ? 'singular' : 'plural'))) as [
        DependencyTree,
      ];
    } catch (error) {
      if (!(error instanceof KelmaError)) throw error;
      counts.refused++;
      continue;
    }
    // An article may have come or gone.
    const isSubject = ({ deprel }: DependencyWord): boolean => deprel === subject.deprel;
    const moved = changed.words.filter(isSubject)[tree.words.filter(isSubject).indexOf(subject)] as DependencyWord;
    const verb = finiteVerb(changed, moved) as DependencyWord;
    const known = forms.get(cellOf(verb));
    if (known) counts.attested++;
    const number = wasPlural ? 'Sing' : 'Plur';
    // An English modal has no number in a treebank.
    if ((verb.feats?.Number ?? number) === number && (known?.has(plain(verb)) ?? true)) counts.agreeing++;
    else counts.faults.push(`${verb.form} doesn't agree: ${textOf(changed)}`);
    let restored: string;
    try {
      restored = textOf(editor.setNumber(changed, moved.id, wasPlural ? 'plural' : 'singular'));
    } catch (error) {
      restored = String(error);
    }
    const isStandard = [subject, finiteVerb(tree, subject) as DependencyWord].every(isSpeltInFull);
    if (isStandard) counts.standard++;
    if (isStandard && restored === textOf(tree)) counts.standardRestored++;
    if (restored === textOf(tree)) counts.restored++;
    else counts.faults.push([textOf(tree), textOf(changed), restored].join('\n'));
  }
  return counts;
}
