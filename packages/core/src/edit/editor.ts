import { composed } from '../characters.ts';
import { parseUpos } from '../conllu/columns.ts';
import type { DependencyTree, DependencyWord } from '../dependency/types.ts';
import { KelmaError, show } from '../errors.ts';
import type { Language } from '../language.ts';
import { GENDERS, NUMBERS, PERSONS } from '../lowering/lower.ts';
import { scalarFault } from '../phrase/scalars.ts';
import type { Gender, GrammaticalNumber, Phrase, Tense } from '../phrase/types.ts';
import { validatePhrase } from '../phrase/validate.ts';
import { Pipeline, type RealiserOptions } from '../pipeline.ts';
import { isVerb } from '../syntax/roles.ts';
import { RELATIONS, type Relation } from '../tree/tags.ts';
import type { Word } from '../tree/word.ts';
import { outerCopula } from './agreement.ts';
import { Baseline } from './baseline.ts';
import * as clauses from './clauses.ts';
import { clauseAt, Draft } from './draft.ts';
import { checkVacancy, graftPhrase } from './graft.ts';
import { revise } from './revision.ts';
import { renumbered, wordAt, wordsWithout } from './subtrees.ts';
import { checkTree } from './text.ts';
import { rebuild } from './verb-chain.ts';
import { type Replacement, setFeature, withLemma } from './words.ts';

/**
 * Edits UD trees of one language. Each function takes a tree and the ID of a word, and returns a new tree in which
 * agreement, articles, contractions and auxiliaries have followed. An edit that can't be made throws a `KelmaError`.
 * A clause is named by its verb, its predicate or any of its auxiliaries.
 */
export interface Editor {
  /** Of a noun or pronoun, or of the subject that only a verb shows. */
  setNumber(tree: DependencyTree, id: number, number: GrammaticalNumber): DependencyTree;
  /** Of a pronoun, a name, or a noun that has both: *acteur*, *actrice*. */
  setGender(tree: DependencyTree, id: number, gender: Gender): DependencyTree;
  /** Of a personal pronoun, or of the subject that only a verb shows. */
  setPerson(tree: DependencyTree, id: number, person: 1 | 2 | 3): DependencyTree;
  /** Of a finite clause, and of the verbs that share its subject. */
  setTense(tree: DependencyTree, id: number, tense: Tense, options?: clauses.TenseOptions): DependencyTree;
  /** Puts another word in the place of this one, inflected as it was. */
  replaceLemma(tree: DependencyTree, id: number, lemma: string, options?: Replacement): DependencyTree;
  /** Negates a clause, unless it is negative already. */
  negate(tree: DependencyTree, id: number): DependencyTree;
  /** Makes a main clause a question that asks for yes or no, unless it is a question already. */
  ask(tree: DependencyTree, id: number): DependencyTree;
  /** Makes the object of a clause its subject, and the subject its agent. */
  makePassive(tree: DependencyTree, id: number): DependencyTree;
  /** Takes out a word and all below it. */
  remove(tree: DependencyTree, id: number): DependencyTree;
  /**
   * Hangs a phrase tree or a UD tree from a word. Without a relation, a phrase is a modifier, and a tree from
   * `subtreeOf` has the relation that it had.
   */
  graft(tree: DependencyTree, id: number, branch: Phrase | DependencyTree, relation?: Relation): DependencyTree;
}

function oneOf<Value>(path: string, value: Value, allowed: readonly unknown[]): Value {
  if (allowed.includes(value)) return value;
  throw new KelmaError(`${show(value)} is not one of ${allowed.filter((each) => each !== undefined).join(', ')}`, {
    path,
  });
}

const numberOf = (number: GrammaticalNumber): string => NUMBERS[oneOf('number', number, Object.keys(NUMBERS))];
const genderOf = (gender: Gender): string => GENDERS[oneOf('gender', gender, Object.keys(GENDERS))];

function checkRelation(relation: unknown): void {
  const base = typeof relation === 'string' ? /^([a-z]+)(?::[a-z:]+)?$/.exec(relation)?.[1] : undefined;
  if (base === 'root' || !RELATIONS.some((name) => name === base)) {
    throw new KelmaError(`${show(relation)} is not the UD relation of a dependent, such as obl`, { path: 'relation' });
  }
}

/** Compiles a language for editing. Make one editor and keep it. */
export function createEditor(language: Language, options?: Pick<RealiserOptions, 'lexicon'>): Editor {
  if (!language?.morphology) throw new KelmaError('createEditor needs a language, such as `en` of @kelma/en');
  const agreement = [outerCopula, ...(language.editing?.agreement ?? []), ...language.agreement];
  const pipeline = new Pipeline({ ...language, agreement }, { lexicon: options?.lexicon });

  /** Lets `change` work on a draft of the tree, or of `words` where the edit has begun with those. */
  function edit(
    tree: DependencyTree,
    id: number,
    change: (draft: Draft, word: Word, baseline: Baseline) => void,
    words?: readonly DependencyWord[],
  ): DependencyTree {
    wordAt(tree, id);
    const baseline = new Baseline(pipeline, tree);
    const draft = new Draft(pipeline, words ? { ...tree, words } : tree);
    change(draft, draft.word(id), baseline);
    return revise(tree, baseline, draft);
  }

  function replaceLemma(
    tree: DependencyTree,
    id: number,
    lemma: string,
    { number, gender, upos }: Replacement = {},
  ): DependencyTree {
    const old = wordAt(tree, id);
    const fault = scalarFault('lemma', lemma);
    if (fault) throw new KelmaError(fault, { path: 'lemma' });
    const line = withLemma(
      old,
      composed(lemma.trim()),
      upos && parseUpos(String(upos), { path: 'upos' }),
      gender && genderOf(gender),
    );
    const change = (draft: Draft, word: Word): void => {
      if (word.upos === 'NOUN') pipeline.lookUp(word.assign({ Gender: line.feats?.Gender }));
      if (number !== undefined) setFeature(draft, word, 'Number', numberOf(number));
      // *A mangé*, but *est parti*.
      if (draft.editing && word.upos === 'VERB' && isVerb(word) && clauseAt(word).finite) rebuild(draft, word, 'verb');
      else if (word.upos === 'ADJ') draft.loose.add(word);
      // *Mit dem*, but *für den*; *sieht ihn*, but *hilft ihm*.
      const governed = word.base === 'case' ? word.head : word.upos === 'VERB' ? word.find('obj') : undefined;
      if (governed) governed.Case = undefined;
    };
    const particles =
      old.upos === 'VERB' ? tree.words.filter(({ head, deprel }) => head === id && deprel === 'compound:prt') : [];
    const words = tree.words.filter((word) => !particles.includes(word));
    return edit(
      tree,
      id,
      change,
      words.map((word) =>
        word === old ? line : particles.some((each) => each.id === word.head) ? { ...word, head: id } : word,
      ),
    );
  }

  function remove(tree: DependencyTree, id: number): DependencyTree {
    const top = wordAt(tree, id);
    const words = wordsWithout(tree, top);
    const moved = words.find(
      (word) => word.deprel === 'cc' && tree.words.some((old) => old.id === word.id && old.head === id),
    );
    const change = (draft: Draft, head: Word, baseline: Baseline): void => {
      if (moved) draft.unplaced.add(draft.word(moved.id));
      // A verb may show the negation too: *ma kitibx*.
      if (top.feats?.Polarity === 'Neg') for (const verb of clauseAt(head).verbs) verb.Polarity = undefined;
      // *Heute kam sie* is *Sie kam*, and no question.
      const { Clause } = baseline.of(draft, head)?.word ?? head;
      const subject = head.find('nsubj') ?? head.find('expl');
      if (Clause !== head.Clause && subject) draft.loose.add(subject);
      head.Clause = Clause;
    };
    return edit(tree, top.head, change, words);
  }

  function graftTree(tree: DependencyTree, id: number, branch: DependencyTree, relation?: Relation): DependencyTree {
    wordAt(tree, id);
    checkTree(branch, 'branch');
    wordAt(branch, branch.words[0]?.id ?? 1);
    const donor = renumbered(
      branch,
      branch.words,
      tree.words.reduce((last, word) => Math.max(last, word.id), 0),
    );
    const root = donor.words.find(({ head }) => head === 0) as DependencyWord;
    const deprel = relation ?? root.deprel;
    checkRelation(deprel);
    const change = (draft: Draft, host: Word, baseline: Baseline): void => {
      const top = draft.word(root.id);
      checkVacancy(draft, host, deprel, top);
      draft.unplaced.add(top);
      if (!top.find('case')) (top.base === 'case' ? host : top).Case = undefined;
      if (donor.words.every(({ form }) => form !== undefined)) baseline.adopt(new Baseline(pipeline, donor));
      else draft.given.length = tree.words.length;
    };
    return edit(tree, id, change, [
      ...tree.words,
      ...donor.words.map((word) => (word === root ? { ...word, head: id, deprel } : word)),
    ]);
  }

  return {
    setNumber: (tree, id, number) =>
      edit(tree, id, (draft, word) => setFeature(draft, word, 'Number', numberOf(number))),
    setGender: (tree, id, gender) =>
      edit(tree, id, (draft, word) => setFeature(draft, word, 'Gender', genderOf(gender))),
    setPerson: (tree, id, person) =>
      edit(tree, id, (draft, word) => setFeature(draft, word, 'Person', PERSONS[oneOf('person', person, [1, 2, 3])])),
    setTense(tree, id, tense, options = {}) {
      oneOf('tense', tense, ['present', 'past', 'future', 'conditional']);
      oneOf('perfect', options.perfect, [true, false, undefined]);
      oneOf('aspect', options.aspect, ['simple', 'progressive', 'imperfective', undefined]);
      return edit(tree, id, (draft, word) => clauses.setTense(draft, word, tense, options));
    },
    replaceLemma,
    negate: (tree, id) => edit(tree, id, clauses.negate),
    ask: (tree, id) => edit(tree, id, clauses.ask),
    makePassive: (tree, id) => edit(tree, id, clauses.makePassive),
    remove,
    graft(tree, id, branch, relation) {
      if (branch?.type === 'ud') return graftTree(tree, id, branch, relation);
      if (relation !== undefined) checkRelation(relation);
      if (typeof branch !== 'object') validatePhrase(branch, language);
      return edit(tree, id, (draft, host) => graftPhrase(draft, host, branch, relation));
    },
  };
}
