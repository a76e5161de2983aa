import { type AgreementRule, type Features, type Word, wordSet } from '@kelma/core/plugin';
import { clauseOf, romanceAgreement } from '@kelma/romance';
import { SUBJUNCTIVE_AFTER } from '../lexicon/verbs.ts';

/** Treebanks give no `Tense` to a personal infinitive, a conditional, or the *-ram* that two pasts share. */
function withoutTense(verb: Word): Features {
  const mark = clauseOf(verb).find('mark');
  if (!verb.VerbForm && mark && wordSet('a de em para por sem após').has(mark.lemma)) return { VerbForm: 'Inf' };
  return verb.Person === '3' && verb.Number === 'Plur'
    ? { VerbForm: 'Fin', Mood: 'Ind', Tense: 'Past' }
    : { VerbForm: 'Fin', Mood: 'Cnd' };
}

const rules: AgreementRule[] = [
  {
    name: 'a third person plural with a mood and no tense is past',
    word: { upos: ['VERB', 'AUX'], Mood: 'Ind', Tense: null, where: ({ source }) => source?.feats?.Mood === 'Ind' },
    gets: { Tense: 'Past', Person: '3', Number: 'Plur' },
  },
  {
    name: 'an order with no subject is for você',
    word: { upos: ['VERB', 'AUX'], Mood: 'Imp', lacks: { rel: 'nsubj' }, not: { rel: ['aux', 'cop'] } },
    gets: { Person: '3' },
  },
];

export const agreement: readonly AgreementRule[] = romanceAgreement({
  alternatives: ['ou', 'mas'],
  perfectAuxiliaries: ['ter', 'haver'],
  progressiveAuxiliaries: ['estar', 'vir', 'ficar', 'continuar', 'andar'],
  subjunctiveAfter: SUBJUNCTIVE_AFTER,
  withoutTense,
  hasPersonalInfinitive: true,
  promising: wordSet('prometer jurar parecer'),
  rules,
});
