import type { AgreementRule, Word } from '@kelma/core/plugin';
import { describedFeatures, subjectFeatures } from './reference.ts';
import { uninflected } from './uninflected.ts';

function clauseOf(word: Word): Word {
  let clause = word;
  while (clause.head && clause.upos !== 'VERB' && clause.upos !== 'AUX') clause = clause.head;
  return clause;
}

export const predicateRules: readonly AgreementRule[] = [
  {
    // Id-dar *kbira*; żeba' d-dar *ħamra*; waslet *għajjiena*.
    name: 'a predicate takes Number and Gender from its subject',
    word: { upos: 'ADJ', not: { rel: 'amod' }, ...uninflected },
    gets: describedFeatures,
  },
  {
    // *Lilha nnifisha*; *għadni* hawn; marret *waħedha*.
    name: 'a reflexive takes its suffix from the subject',
    word: [
      { upos: 'PRON', Reflex: 'Yes', ...uninflected },
      { upos: ['ADV', 'ADJ'], lemma: ['għadu', 'għadu kif', 'għadu kemm', 'waħdu', 'qisu', 'donnu'], ...uninflected },
    ],
    gets: (word) => subjectFeatures(clauseOf(word)),
  },
];
