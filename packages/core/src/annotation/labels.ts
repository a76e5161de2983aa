import { entryValue, withEntry } from '../conllu/misc.ts';
import { memoise } from '../lexicon/memoise.ts';
import { wordList, wordSet } from '../lexicon/word-lists.ts';
import { listOf } from '../tree/pattern.ts';
import { RuleIndex } from '../tree/rule-index.ts';
import type { Relation, Upos } from '../tree/tags.ts';
import type { Word } from '../tree/word.ts';
import type { Annotation, Relabelling } from './declarations.ts';
import type { UdWord } from './ud-word.ts';

const RELATION_NOTE = 'FullDeprel';

const isFeatureName = memoise((name) => /^[A-Z][A-Za-z0-9]*(?:\[[a-z0-9]+\])?$/.test(name), 1000);

/**
 * A feature's value as CoNLL-U wants it, with several values sorted. It is empty if CoNLL-U does not allow the value.
 */
const sortedValues = memoise((value) => {
  const values = [...new Set(value.split(','))].sort((a, b) => (a.toLowerCase() < b.toLowerCase() ? -1 : 1));
  return values.every((each) => /^[A-Z0-9][A-Za-z0-9]*$/.test(each)) ? values.join() : '';
}, 1000);

/** The values that each feature may have. */
type AllowedFeatures = ReadonlyMap<string, readonly string[]>;

const ANY = '*';

/** The tags, features and relations that a language's treebanks have. */
export class Labels {
  private readonly rules: RuleIndex<Relabelling>;
  /** By tag. */
  private readonly features: ReadonlyMap<string, AllowedFeatures> | undefined;
  private readonly noted: ReadonlySet<string>;
  private readonly subtypes: ReadonlySet<string> | undefined;

  constructor({ relabel = [], features, noted = '', subtypes }: Annotation) {
    this.rules = new RuleIndex(relabel.flatMap((rule) => listOf(rule.word).map((pattern) => [pattern, rule] as const)));
    this.features = features && new Map(Object.entries(features).map(([tag, list]) => [tag, allowedIn(list)]));
    this.noted = wordSet(noted);
    this.subtypes = subtypes === undefined ? undefined : wordSet(subtypes);
  }

  allows(upos: Upos, name: string, value: string): boolean {
    if (!this.features) return true;
    const values = this.features.get(upos)?.get(name);
    return values !== undefined && (values.includes(ANY) || values.includes(value));
  }

  /** Applies the language's rules to the words that the grammar made. */
  relabel(words: readonly UdWord[]): void {
    for (const each of words) {
      if (each.source) continue;
      for (const { rule, matcher } of this.rules.shortlist(each.word)) {
        if (!matcher.testDetails(each.word)) continue;
        const { lemma, upos, rel, features, head } = rule;
        each.lemma = lemma ?? each.lemma;
        each.upos = upos ?? each.upos;
        each.deprel = rel ?? each.deprel;
        Object.assign(each.feats, features);
        const newHead = head?.(each.word);
        if (newHead) each.head = words.find(({ word }) => word === newHead) ?? each.head;
      }
    }
  }

  /** Makes a relation a universal one with at most one subtype. A subtype that is removed is noted in MISC. */
  trimRelation(word: UdWord): void {
    const { base } = word;
    if (base !== word.deprel) {
      const isKnown = word.deprel === word.source?.deprel || this.subtypes?.has(word.deprel) !== false;
      const subtype = isKnown ? /^[a-z]+(:[a-z]+)(?=:|$)/.exec(word.deprel)?.[1] : undefined;
      const kept = base + (subtype ?? '');
      if (kept !== word.deprel) word.misc = withEntry(word.misc, RELATION_NOTE, word.deprel);
      word.deprel = kept;
    }
  }

  /** Drops the features that only the grammar uses. A feature of the input that FEATS can't hold moves to MISC. */
  trimFeatures(word: UdWord): void {
    const feats: Record<string, string> = {};
    for (const name in word.feats) {
      const value = word.feats[name];
      if (value === undefined) continue;
      const isGiven = word.source?.feats?.[name] === value;
      const written = isGiven || this.allows(word.upos, name, value) ? sortedValues(value) : '';
      if (written && isFeatureName(name)) feats[name] = written;
      else if (isGiven || this.noted.has(name)) {
        word.misc = withEntry(word.misc, isGiven ? name : `${name}[lex]`, value);
      }
    }
    word.feats = feats;
  }
}

/** Restores the subtypes that Kelma noted in MISC, since the ordering rules need them: größer *als er*. */
export function restoreSubtypes(words: readonly Word[]): void {
  for (const word of words) {
    const relation = entryValue(word.source?.misc, RELATION_NOTE);
    if (relation?.startsWith(`${word.rel}:`)) word.rel = relation as Relation;
  }
}

/** `Number PronType=Art,Dem` allows any `Number`, and two values of `PronType`. */
function allowedIn(list: string): AllowedFeatures {
  const allowed = new Map<string, readonly string[]>();
  for (const entry of wordList(list)) {
    const [name, values = ANY] = entry.split('=') as [string, string?];
    allowed.set(name, [...(allowed.get(name) ?? []), ...values.split(',')]);
  }
  return allowed;
}
