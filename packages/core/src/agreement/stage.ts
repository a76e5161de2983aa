import type { Tracer } from '../trace.ts';
import { type Features, featureAccess } from '../tree/features.ts';
import { dependentFinder, listOf } from '../tree/pattern.ts';
import { RuleIndex } from '../tree/rule-index.ts';
import type { Word } from '../tree/word.ts';
import type { AgreementRule, AssignRule, CopyRule, Source } from './declarations.ts';
import { antecedentOf, subjectOf } from './sources.ts';

/** Fills in the missing features of a word and all below it. */
export type AgreementStage = (root: Word, tracer?: Tracer) => void;

type Action = (word: Word, tracer: Tracer | undefined) => void;

export function compileAgreement(rules: readonly AgreementRule[]): AgreementStage {
  const index = new RuleIndex(
    rules.flatMap((rule) => {
      const compiled = { name: rule.name, act: 'takes' in rule ? copying(rule, settle) : assigning(rule) };
      return listOf(rule.word).map((pattern) => [pattern, compiled] as const);
    }),
  );

  function settle(word: Word, tracer: Tracer | undefined): void {
    if (word.agreed) return;
    word.agreed = true;
    for (const { rule, test } of index.candidates(word)) {
      if (test !== undefined && !test(word)) continue;
      rule.act(word, tracer);
      tracer?.note('agreement', rule.name, word);
    }
  }

  return function agree(word, tracer) {
    settle(word, tracer);
    for (const dependent of word.dependents) agree(dependent, tracer);
  };
}

function assigning({ gets }: AssignRule): Action {
  if (typeof gets === 'function') {
    return (word) => {
      const features = gets(word);
      if (features) word.fill(features);
    };
  }
  const values = Object.entries(gets).map(([name, value]) => ({ feature: featureAccess(name), value }));
  return (word) => {
    for (const { feature, value } of values) {
      if (feature.read(word) === undefined) feature.write(word, value);
    }
  };
}

function copying({ takes, from, coordinated }: CopyRule, settle: Action): Action {
  const findSource = finderOf(from);
  const features = takes.map((name) => ({ name, access: featureAccess(name) }));
  // Each of many verbs may ask about the same long list of subjects.
  const longLists = new WeakMap<Word, Features>();

  function resolve(source: Word, tracer: Tracer | undefined): Features | undefined {
    if (!coordinated || !source.find('conj')) return undefined;
    const known = source.isWide ? longLists.get(source) : undefined;
    if (known) return known;
    const conjuncts = [source, ...source.all('conj')];
    for (const conjunct of conjuncts) settle(conjunct, tracer);
    const resolved = coordinated(conjuncts);
    if (source.isWide) longLists.set(source, resolved);
    return resolved;
  }

  return (word, tracer) => {
    const source = findSource(word);
    if (!source) return;
    settle(source, tracer);
    const whole = resolve(source, tracer);
    for (const { name, access } of features) {
      if (access.read(word) === undefined) access.write(word, whole ? whole[name] : access.read(source));
    }
  };
}

function finderOf(source: Source): (word: Word) => Word | undefined {
  if (typeof source === 'function') return source;
  if (source === 'head') return (word) => word.head;
  if (source === 'subject') return subjectOf;
  if (source === 'antecedent') return antecedentOf;
  if ('dependent' in source) return dependentFinder(source.dependent);
  const find = dependentFinder(source.sibling);
  return (word) => word.head && find(word.head);
}
