import type { AgreementRule, Pattern, Resolution } from '@kelma/core/plugin';
import { clauseOf, finiteSubject, firstVerb } from './controllers.ts';
import type { AgreementDifferences } from './differences.ts';

const verb: Pattern = { upos: ['VERB', 'AUX'] };

// Para eles *saírem*.
function personalInfinitive(coordinated: Resolution): AgreementRule {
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

export function verbRules(language: AgreementDifferences, coordinated: Resolution): AgreementRule[] {
  return [
    {
      // Nous *partons*.
      name: 'a finite verb takes Person and Number from its subject',
      word: { ...verb, VerbForm: 'Fin' },
      takes: ['Person', 'Number'],
      from: finiteSubject,
      coordinated,
    },
    {
      // *Pars*.
      name: 'an order is for the addressee',
      word: { ...verb, Mood: 'Imp' },
      gets: (word) => (finiteSubject(word) ? undefined : { Person: '2' }),
    },
    {
      // *Chove*.
      name: 'a finite verb is otherwise third person singular',
      word: { ...verb, VerbForm: 'Fin' },
      gets: { Person: '3', Number: 'Sing' },
    },
    ...(language.hasPersonalInfinitive ? [personalInfinitive(coordinated)] : []),
  ];
}
