import {
  type AgreementRule,
  antecedentOf,
  isVerb,
  type Pattern,
  resolveConjuncts,
  type Word,
  wordSet,
} from '@kelma/core/plugin';
import { clauseOf, controllerOf, finiteSubject, firstVerb, isAuxiliary } from './controllers.ts';
import { type VerbFormDifferences, verbFormRules } from './verb-forms.ts';

export interface AgreementDifferences extends VerbFormDifferences {
  /** The conjunctions after which the last conjunct decides: *ou*, *mais*. */
  readonly alternatives: readonly string[];
  /** What the participle of a compound tense agrees with, if anything: elle est *partie*, je l'ai *vue*. */
  perfectAgreesWith?(participle: Word, auxiliary: Word): Word | undefined;
  /** Whether the copula of a cleft agrees with this focus. Without this, it always does: *fui eu*. */
  cleftAgreesWith?(focus: Word): boolean;
  /** An infinitive agrees with a subject of its own: para eles *saírem*. */
  readonly hasPersonalInfinitive?: boolean;
  /** Verbs whose own subject, not their object, does what their infinitive says: *promettre*. */
  readonly promising?: ReadonlySet<string>;
  /** The language's own rules, which come first and so win. */
  readonly rules?: readonly AgreementRule[];
}

const GENDER_AND_NUMBER = ['Gender', 'Number'];
const OF_A_PRONOUN = ['Person', 'Polite', ...GENDER_AND_NUMBER];
const verb: Pattern = { upos: ['VERB', 'AUX'] };
const pastParticiple: Pattern = { upos: 'VERB', VerbForm: 'Part', Tense: ['Past', null] };

const SUBJECT_LIKE = wordSet('nsubj expl root reparandum');
const BESIDE_THE_PHRASE = wordSet('punct reparandum discourse');

/** *Je* pars, but Marie et *moi* partons: whether a personal pronoun has its subject form. */
function seriesOf(pronoun: Word): string {
  const { base, Case } = pronoun;
  const isAlone = pronoun.dependents.every((word) => BESIDE_THE_PHRASE.has(word.base)) && pronoun.get('Emph') !== 'Yes';
  if (isAlone && base === 'root' && (Case === 'Acc' || Case === 'Dat')) return 'clitic';
  return isAlone && SUBJECT_LIKE.has(base) ? 'subject' : 'stressed';
}

export function romanceAgreement(language: AgreementDifferences): AgreementRule[] {
  const { alternatives, perfectAuxiliaries, promising } = language;
  // Marie et moi *finirons*; Marie et Paul sont *partis*.
  const coordinated = resolveConjuncts({ alternatives, mixedGender: 'Masc' });
  const controller = (word: Word): Word | undefined => controllerOf(word, promising);

  function participleSource(participle: Word): Word | undefined {
    if (isAuxiliary(participle)) return undefined;
    const sharesAuxiliary =
      participle.base === 'conj' && !participle.find('aux') && participle.head?.VerbForm === 'Part';
    const clause = sharesAuxiliary ? (participle.head as Word) : participle;
    const isPassive = clause.Voice === 'Pass' || clause.find('aux:pass') || clause.find('cop');
    const auxiliary = isPassive ? undefined : clause.all('aux').find(({ lemma }) => perfectAuxiliaries.includes(lemma));
    return auxiliary ? language.perfectAgreesWith?.(participle, auxiliary) : controller(participle);
  }

  function focusOf({ antecedent }: Word): Word | undefined {
    const agrees = antecedent && !antecedent.find('case') && (language.cleftAgreesWith?.(antecedent) ?? true);
    return agrees ? antecedent : undefined;
  }

  return [
    ...verbFormRules(language),
    ...(language.rules ?? []),
    {
      // *Ce sont* les filles qui *sont* venues.
      name: 'the subject of a cleft takes Person and Number from its focus',
      word: { rel: 'expl', upos: 'PRON', Number: null },
      takes: ['Person', 'Number'],
      from: focusOf,
      coordinated,
    },
    {
      name: 'the relative pronoun of a cleft agrees with the whole focus',
      word: {
        upos: 'PRON',
        PronType: 'Rel',
        where: ({ antecedent }) => antecedent?.head?.find('advcl:relcl') !== undefined,
      },
      takes: OF_A_PRONOUN,
      from: 'antecedent',
      coordinated,
    },
    {
      name: 'a relative pronoun agrees with its noun',
      word: { upos: 'PRON', PronType: 'Rel' },
      takes: OF_A_PRONOUN,
      from: antecedentOf,
    },
    {
      // Je veux *me* laver.
      name: 'a reflexive agrees with whoever acts',
      word: { upos: 'PRON', Reflex: 'Yes' },
      takes: OF_A_PRONOUN,
      from: ({ head }) => head && controller(head),
      coordinated,
    },
    {
      name: 'a personal pronoun takes the form for its place',
      word: { upos: 'PRON', PronType: ['Prs', null], Class: null },
      gets: (pronoun) => ({ Class: seriesOf(pronoun) }),
    },
    {
      // Marie est *étudiante*.
      name: 'a noun that has both genders takes that of what it describes',
      word: { upos: 'NOUN', Gender: null },
      takes: ['Gender'],
      from: (noun) => (noun.base === 'appos' ? noun.head : controller(noun)),
      coordinated,
    },
    {
      name: 'a bare predicate noun takes Number from what it is said of',
      word: { upos: 'NOUN', rel: 'xcomp', Number: null, where: ({ source }) => source === undefined },
      takes: ['Number'],
      from: controller,
      coordinated,
    },
    {
      name: 'a noun has the Number of its determiner',
      word: { upos: ['NOUN', 'PROPN'], Number: null },
      gets: (noun) => ({
        Number: noun.find('det')?.Number ?? (isPluralNumeral(noun.find('nummod')) ? 'Plur' : 'Sing'),
      }),
    },
    {
      name: 'a number above one is plural',
      word: [
        { upos: 'NUM', rel: ['nsubj', 'conj'], Number: null },
        { upos: 'NUM', Number: null, has: { rel: 'det', Number: 'Plur' } },
      ],
      gets: (numeral) => ({ Number: isPluralNumeral(numeral) ? 'Plur' : 'Sing' }),
    },
    {
      name: 'a determiner, numeral or adjective takes Gender and Number from its noun',
      word: [
        { rel: ['det', 'amod'], upos: ['DET', 'ADJ', 'VERB', 'PRON', 'NUM'] },
        { rel: 'nmod:poss', upos: 'DET' },
      ],
      takes: GENDER_AND_NUMBER,
      from: 'head',
    },
    { name: 'a cardinal takes Gender from its noun', word: { rel: 'nummod' }, takes: ['Gender'], from: 'head' },
    {
      name: 'an adjective with an article of its own agrees with that',
      word: { upos: 'ADJ', not: { rel: 'amod' }, where: (word) => word.source !== undefined },
      gets: (word) => {
        const article = word.find('det');
        return article && { Gender: article.Gender, Number: article.Number };
      },
    },
    {
      name: 'a predicate takes Gender and Number from what it is said of',
      word: { upos: 'ADJ', not: { rel: 'amod' } },
      takes: GENDER_AND_NUMBER,
      from: (word) => (modifiesNoun(word) ? undefined : controller(word)),
      coordinated,
    },
    {
      name: 'a participle agrees as an adjective does, except in a compound tense',
      word: pastParticiple,
      takes: GENDER_AND_NUMBER,
      from: (word) => (modifiesNoun(word) ? undefined : participleSource(word)),
      coordinated,
    },
    {
      // Une maison *construite* et un jardin: not with the whole coordination.
      name: 'a participle or second adjective takes Gender and Number from its noun',
      word: [{ upos: 'ADJ', rel: ['conj', 'acl'] }, pastParticiple],
      takes: GENDER_AND_NUMBER,
      from: (word) => (modifiesNoun(word) ? controller(word) : undefined),
    },
    {
      name: 'a finite verb takes Person and Number from its subject',
      word: { ...verb, VerbForm: 'Fin' },
      takes: ['Person', 'Number'],
      from: finiteSubject,
      coordinated,
    },
    {
      name: 'an order is for the addressee',
      word: { ...verb, Mood: 'Imp' },
      gets: (word) => (finiteSubject(word) ? undefined : { Person: '2' }),
    },
    {
      name: 'a finite verb is otherwise third person singular',
      word: { ...verb, VerbForm: 'Fin' },
      gets: { Person: '3', Number: 'Sing' },
    },
    ...(language.hasPersonalInfinitive ? [personalInfinitive(coordinated)] : []),
  ];
}

function personalInfinitive(coordinated: ReturnType<typeof resolveConjuncts>): AgreementRule {
  return {
    name: 'an infinitive takes Person and Number from a subject of its own',
    word: { ...verb, VerbForm: 'Inf' },
    takes: ['Person', 'Number'],
    from(infinitive) {
      const clause = clauseOf(infinitive);
      const subject = clause.find('nsubj');
      return subject && !subject.silent && firstVerb(clause) === infinitive ? subject : undefined;
    },
    coordinated,
  };
}

/** Whether an adjective or participle belongs to a noun, directly or as a conjunct, with no subject of its own. */
function modifiesNoun(word: Word): boolean {
  const first = word.base === 'conj' && !word.find('nsubj') ? word.head : word;
  return (
    (first?.base === 'amod' || first?.rel === 'acl') && !first.find('nsubj') && !(isVerb(first) && first.find('aux'))
  );
}

function isPluralNumeral(word: Word | undefined): boolean {
  if (!word) return false;
  const value = word.numeral?.value ?? Number.parseFloat(word.lemma.replace(',', '.'));
  if (typeof value !== 'number') return true;
  return Number.isNaN(value) ? !/^u[nm]/.test(word.lemma) : Math.abs(value) >= 2;
}
