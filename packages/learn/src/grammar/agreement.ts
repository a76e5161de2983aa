import {
  type AgreementRule,
  type AssignRule,
  type ConjunctResolution,
  type CopyRule,
  type Pattern,
  resolveConjuncts,
  subjectOf,
  type Word,
} from '@kelma/core/plugin';
import { groups, shareOf, Tally } from '../tally.ts';
import { caseRules } from './case.ts';
import { NEARLY_ALWAYS, usualValue } from './usual-values.ts';

/** A rule as plain data: how it resolves conjuncts is still a declaration. */
export type LearnedAgreement = AssignRule | (Omit<CopyRule, 'coordinated'> & { coordinated?: ConjunctResolution });

/** The features by which words agree. With a layer, `Person[subj]`, one is taken from the plain feature. */
const AGREEING = ['Gender', 'Animacy', 'NounClass', 'Number', 'Person', 'Case', 'Definite', 'Polite', 'Clusivity'];

const LEAST_EXAMPLES = 8;

/** Words agree in a feature if this share of them have their source's value. */
const MOSTLY = 0.85;

const UNDER_HEAD = ['det', 'amod', 'nummod', 'acl', 'conj', 'appos', 'flat', 'nmod', 'case', 'clf', 'compound'];

/** What tells the forms of a verb or pronoun apart that agree in different things. */
const TELLING = ['VerbForm', 'PronType', 'Tense', 'Mood'];

type Source = 'head' | 'subject';

const sourceOf = (word: Word, from: Source): Word | undefined => (from === 'head' ? word.head : subjectOf(word));

/** Whether the words take a feature from their sources: they have it too, and not by chance. */
function takes(words: readonly Word[], from: Source, name: string): boolean {
  const pairs = words.flatMap((word) => {
    const source = sourceOf(word, from);
    const given = source?.find('conj') && from === 'subject' ? undefined : source?.get(name);
    return given ? [{ given, own: word.get(name) }] : [];
  });
  const both = pairs.filter(({ own }) => own);
  // A treebank leaves out the gender of *les*, since the form doesn't show it; on a verb, no gender means no agreement.
  const leastShown = words[0]?.upos === 'DET' || words[0]?.upos === 'NUM' ? 0.2 : 0.8;
  if (both.length < LEAST_EXAMPLES || both.length < leastShown * pairs.length) return false;
  const same = shareOf(both, ({ given, own }) => own?.split(',').includes(given));
  const owns = new Tally(both.map(({ own }) => own));
  const byChance = both.reduce((sum, { given }) => sum + owns.share(given), 0) / both.length;
  return same >= MOSTLY && byChance < 1 && (same - byChance) / (1 - byChance) > 0.5;
}

function describe({ rel, upos, ...features }: Pattern): string {
  const details = Object.entries(features).map(([name, value]) => (value === null ? `no ${name}` : `${name}=${value}`));
  return [upos, rel && `as ${rel}`, details.length > 0 && `with ${details.join(' and ')}`].filter(Boolean).join(' ');
}

const listed = (names: readonly string[]): string => new Intl.ListFormat('en-GB').format(names);

/** Rules for a kind of word, then for the narrower kinds that agree in more: a participle in gender. */
function copyRules(
  pattern: Pattern,
  words: readonly Word[],
  from: Source,
  names: readonly string[],
): LearnedAgreement[] {
  if (words.length < LEAST_EXAMPLES) return [];
  const taken = names.filter((name) => takes(words, from, name));
  const rest = names.filter((name) => !taken.includes(name));
  const coordinated = from === 'subject' && taken.includes('Number') ? resolutionOf(words) : undefined;
  const name = `${describe(pattern)} takes ${listed(taken)} from its ${from}`;
  const own =
    taken.length > 0 ? [{ name, word: pattern, takes: taken, from, ...(coordinated && { coordinated }) }] : [];
  const telling = TELLING.find((each) => !(each in pattern) && new Set(words.map((word) => word.get(each))).size > 1);
  if (!telling) return own;
  const kinds = [...groups(words, (word) => word.get(telling) ?? null)];
  return [...own, ...kinds.flatMap(([value, kind]) => copyRules({ ...pattern, [telling]: value }, kind, from, rest))];
}

/** Whether singular subjects that are joined make a plural, and after which conjunctions they don't. */
function resolutionOf(words: readonly Word[]): ConjunctResolution | undefined {
  const joined = words.flatMap((word) => {
    // A participle may stay singular whatever its subject.
    if (word.VerbForm === 'Part') return [];
    const subject = subjectOf(word);
    const conjunct = subject?.Number === 'Sing' && word.Number ? subject.all('conj').at(-1) : undefined;
    return subject && conjunct ? [{ word, subject, conjunct, isPlural: word.Number === 'Plur' }] : [];
  });
  if (joined.length < 3 || shareOf(joined, ({ isPlural }) => isPlural) <= 0.5) return undefined;
  const alternatives = [...groups(joined, ({ conjunct }) => conjunct.find('cc')?.lemma)]
    .filter(([, uses]) => uses.length > 1 && shareOf(uses, ({ isPlural }) => isPlural) < 0.5)
    .map(([lemma]) => lemma);
  const mixed = joined.filter(({ subject, conjunct }) => subject.Gender !== conjunct.Gender);
  const mixedGender = new Tally(mixed.flatMap(({ word }) => word.Gender ?? [])).top;
  return { alternatives, ...(mixedGender && { mixedGender }) };
}

/** A noun has no `Person` to give, so a verb that agrees in it needs a value of its own to fall back on. */
function personDefault(rule: LearnedAgreement, words: readonly Word[]): AssignRule[] {
  if (!('takes' in rule) || !rule.takes.includes('Person')) return [];
  const rest = words.filter((word) => subjectOf(word)?.upos === 'NOUN' && word.Person);
  const Person = usualValue(rest, 'Person', MOSTLY);
  const pattern = rule.word as Pattern;
  const name = `${describe(pattern)} otherwise has Person=${Person}`;
  return Person ? [{ name, word: pattern, gets: { Person } }] : [];
}

/** Learns which words take which features from their head or subject, and which cases are governed. */
export function learnAgreement(words: readonly Word[]): LearnedAgreement[] {
  const underHead = [...groups(words, (word) => (UNDER_HEAD.includes(word.base) ? word.base : undefined))].flatMap(
    ([rel, kind]) =>
      [...groups(kind, (word) => word.upos)].flatMap(([upos, alike]) => {
        // A verb finds the noun that it modifies, and the subject that it shares, as its subject.
        if ((upos === 'VERB' || upos === 'AUX') && rel !== 'amod') return [];
        // A noun has its own gender and number, however often they are those of its head.
        const names = upos === 'NOUN' || upos === 'PROPN' || upos === 'PRON' ? ['Case'] : AGREEING;
        return copyRules({ upos, rel }, alike, 'head', names);
      }),
  );
  const withSubject = (['VERB', 'AUX', 'ADJ'] as const).flatMap((upos) => {
    const alike = words.filter((word) => word.upos === upos && word.base !== 'amod');
    const rules = copyRules({ upos }, alike, 'subject', AGREEING);
    // Of verbs that have a subject, nearly all are finite; the rule must not reach the others.
    return [...rules, ...rules.flatMap((rule) => personDefault(rule, alike))].filter((rule) => isSafe(rule, alike));
  });
  const { governed, byRole } = caseRules(words);
  return [...governed, ...underHead, ...relativeRules(words, withSubject), ...withSubject, ...byRole];
}

/** A verb whose subject is *who* agrees with the noun, by way of the pronoun. */
function relativeRules(words: readonly Word[], withSubject: readonly LearnedAgreement[]): LearnedAgreement[] {
  const takes = AGREEING.filter(
    (name) => name !== 'Case' && withSubject.some((rule) => 'takes' in rule && rule.takes.includes(name)),
  );
  if (takes.length === 0 || !words.some(({ upos, PronType }) => upos === 'PRON' && PronType === 'Rel')) return [];
  const name = `a relative pronoun takes ${listed(takes)} from its noun`;
  return [{ name, word: { upos: 'PRON', PronType: 'Rel' }, takes, from: 'antecedent' }];
}

function isSafe(rule: LearnedAgreement, words: readonly Word[]): boolean {
  if ('takes' in rule) return true;
  const wanted = Object.entries(rule.word).filter(([name]) => name !== 'upos');
  const reached = words.filter((word) => wanted.every(([name, value]) => (word.get(name) ?? null) === value));
  return shareOf(reached, (word) => word.Person) >= NEARLY_ALWAYS;
}

/** The rules as a plugin has them. */
export function agreementRules(learned: readonly LearnedAgreement[]): AgreementRule[] {
  return learned.map((rule) =>
    'takes' in rule ? { ...rule, coordinated: rule.coordinated && resolveConjuncts(rule.coordinated) } : rule,
  );
}
