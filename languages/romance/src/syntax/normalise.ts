import { isVerb, type Word } from '@kelma/core/plugin';
import type { PersonalPronoun, PersonalPronouns } from '../lexicon/pronouns.ts';
import { genderCell } from '../morphology/conjugation.ts';

export interface NormaliserDifferences {
  readonly pronouns: PersonalPronouns;
  readonly agreeingWords: ReadonlyMap<string, readonly string[]>;
  /** The words that start a relative clause or a question. */
  readonly whWords: ReadonlySet<string>;
  /** The definite article and the possessives, for input that has no `PronType` or `Poss`. */
  readonly articles: readonly string[];
  /** The verbs whose subject follows them in a question. */
  readonly copulas?: readonly string[];
  /** The negation before the verb. */
  readonly negator: string;
  /** The lemma that the tables have for a pronoun or determiner that a treebank spells otherwise: *qu'*, *-il*, *lo*. */
  respell?(lemma: string, word: Word): string;
  /** Whether a personal pronoun leans on a verb. Its `Case` is still the treebank's. */
  isClitic(pronoun: Word, givenLemma: string, forms: PersonalPronoun): boolean;
  /** Whatever else the language's treebanks need. It runs last. */
  finish?(word: Word): void;
}

/** Brings a word of any treebank of the language to the lemmas, features and classes that the rules expect. */
export function romanceNormaliser(language: NormaliserDifferences): (word: Word) => void {
  const { pronouns, agreeingWords, whWords, articles } = language;
  const possessives = new Set(pronouns.all.map(({ possessive }) => possessive));
  const byForm = new Map<string, PersonalPronoun[]>();
  for (const row of pronouns.all) {
    for (const form of new Set([row.subject, row.stressed, row.prepositional, row.accusative, row.dative])) {
      if (form) byForm.set(form, [...(byForm.get(form) ?? []), row]);
    }
  }
  const lemmaByForm = new Map(
    [...agreeingWords].flatMap(([lemma, forms]) => forms.map((form) => [form, lemma] as const)),
  );

  /** *Me*, *moi* and *je* are one pronoun; the lemma *lui* or *ele* may stand for any of the third person. */
  function normalisePersonal(word: Word, rows: readonly PersonalPronoun[]): void {
    const given = word.lemma;
    let [row] = rows as [PersonalPronoun];
    if (row === pronouns.reflexive) word.Reflex = 'Yes';
    else if (
      row.person === '3' ||
      (word.Person && word.Person !== row.agreesAs) ||
      (word.Number === 'Plur' && row.number === 'Sing')
    ) {
      word.Person ??= row.person;
      word.Number ??= row.number;
      if (rows.length === 1) word.Gender ??= row.gender;
      if (row.person === row.agreesAs) row = pronouns.choose(word);
    }
    word.lemma = row.subject;
    word.PronType = 'Prs';
    word.Person ??= row.agreesAs;
    if (row !== pronouns.reflexive) word.Number ??= row.number;
    if (!language.isClitic(word, given, row)) return;
    word.Class = 'clitic';
    const isDativeForm =
      given === row.dative && given !== row.accusative && rows.every(({ stressed }) => stressed !== given);
    if (isDativeForm) word.Case = 'Dat';
    else if (word.Case !== 'Acc' && word.Case !== 'Dat')
      word.Case = word.base === 'iobj' && given !== row.accusative ? 'Dat' : 'Acc';
  }

  /** *Cette* is *ce*, feminine. */
  function normaliseAgreeing(word: Word): void {
    const given = word.lemma;
    const lemma = agreeingWords.has(given) ? given : lemmaByForm.get(given);
    if (!lemma) return;
    word.lemma = lemma;
    const forms = agreeingWords.get(lemma) as readonly string[];
    if (lemma !== given && forms[genderCell(word)] !== given) {
      const cell = forms.indexOf(given);
      word.Number = cell < 2 ? 'Sing' : 'Plur';
      if (forms[cell ^ 1] !== given) word.Gender = cell % 2 ? 'Fem' : 'Masc';
    }
    if (possessives.has(lemma)) word.Poss = 'Yes';
    else if (word.upos === 'DET' && articles.includes(lemma)) word.PronType ??= 'Art';
  }

  function normaliseClosedClass(word: Word): void {
    const lower = word.lemma.toLowerCase();
    const lemma = language.respell?.(lower, word) ?? lower;
    const couldBePersonal = word.upos === 'PRON' && word.Poss !== 'Yes' && (word.PronType ?? 'Prs') === 'Prs';
    // The *o* of *o que* is no clitic.
    const isArticleLike =
      lemmaByForm.has(lemma) &&
      word.Case !== 'Acc' &&
      (word.base === 'fixed' || word.dependents.some(({ base }) => base !== 'punct'));
    const rows = couldBePersonal && !isArticleLike && word.base !== 'det' ? byForm.get(lemma) : undefined;
    if (!rows && !lemmaByForm.has(lemma) && lemma === lower && !whWords.has(lemma) && word.upos !== 'PRON') return;
    word.lemma = lemma;
    if (rows) normalisePersonal(word, rows);
    else normaliseAgreeing(word);
  }

  const isWh = (word: Word): boolean =>
    word.PronType === 'Rel' ||
    word.PronType === 'Int' ||
    (whWords.has(word.lemma) && WH_TAGS.has(word.upos) && (word.PronType ?? 'Rel') === 'Rel');

  /** *Qui*, *dans laquelle*, *quel livre*; but not a question word that heads a clause of its own. */
  function isWhPhrase(phrase: Word): boolean {
    if (phrase.Clause || isVerb(phrase) || phrase.base === 'mark' || phrase.base === 'fixed') return false;
    if (isWh(phrase)) return !phrase.find('acl');
    return phrase.dependents.some(
      (word) => isWh(word) && (word.base === 'det' || (word.base === 'nmod' && word.find('case'))),
    );
  }

  /** Finds in a treebank's clause what syntax marks in a phrase tree's: its type, and what goes to its front. */
  function markClause(head: Word): void {
    const hasCopula = head.find('cop') !== undefined;
    if (!isVerb(head) && !hasCopula) return;
    if (hasCopula) head.Clause = 'plain';
    const isRelative = head.rel === 'acl:relcl' || head.rel === 'advcl:cleft';
    // An infinitive or a complement passes a relative pronoun up; any other clause keeps what it has.
    const passesUp = head.base === 'xcomp' || head.base === 'ccomp' || (head.base === 'acl' && head.VerbForm === 'Inf');
    for (const word of head.dependents) {
      if (word.base !== 'conj' && word.base !== 'parataxis' && isWhPhrase(word)) {
        word.Class = 'wh';
        if (!passesUp || (word.PronType === 'Int' && head.base === 'ccomp'))
          head.Clause = word.PronType === 'Int' ? 'question' : 'relative';
        if (word.upos === 'PRON' && (isRelative || head.base === 'conj')) word.PronType ??= 'Rel';
      } else if (opensClause(word)) word.Class = 'opening';
    }
    if (hasCopula && isWh(head)) head.Class = 'wh';
    // Où est *la gare* ?
    const isAsked =
      head.Class === 'wh' ||
      (language.copulas?.includes(head.lemma) && head.Clause === 'question' && !head.find('xcomp'));
    const subject = isAsked ? head.find('nsubj') : undefined;
    if (subject && subject.upos !== 'PRON') subject.Class ??= 'late';
    if (isRelative) head.Clause = 'relative';
    else if (head.all('punct').some(({ lemma }) => lemma.includes('?'))) head.Clause = 'question';
  }

  return (word) => {
    if (word.form === '') {
      if (word.upos === 'PRON' || word.upos === 'DET') normaliseClosedClass(word);
      else if (word.lemma === language.negator && word.base === 'advmod') word.Class = 'negator';
    }
    // *Dont* leaves the noun that it hangs from.
    if (word.base === 'nmod' && word.dependents.length === 0 && word.upos === 'PRON' && isWh(word)) word.Class = 'wh';
    if (word.dependents.length > 1) pairMarks(word);
    if (word.dependents.length > 0) markClause(word);
    language.finish?.(word);
  };
}

const WH_TAGS: ReadonlySet<string> = new Set(['PRON', 'DET', 'ADV']);

/** A phrase with a comma after it and none before is at the front: *S'il pleut, …* */
function opensClause(word: Word): boolean {
  if (word.base !== 'advcl' && word.base !== 'obl' && word.base !== 'advmod' && word.base !== 'ccomp') return false;
  const commas = word.all('punct').filter(({ lemma }) => lemma === ',');
  return commas.length > 0 && commas.every(({ lin }) => lin >= 0);
}

/** Two commas or straight quotes on one word, with no `lin` to place them, stand one on each side. */
function pairMarks(word: Word): void {
  const [first, second, third] = word
    .all('punct')
    .filter(({ lemma, lin }) => lin === 0 && (lemma === ',' || lemma === '"'));
  if (!first || first.lemma !== second?.lemma || third || (word.base === 'root' && first.lemma === ',')) return;
  first.place = 'before';
  second.place = 'after';
}
