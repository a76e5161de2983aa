import { wordList, wordSet } from '@kelma/core/plugin';

type Forms = ReadonlyMap<string, readonly string[]>;

function forms(list: string): Forms {
  return new Map(wordList(list).map((entry) => [entry.split(':')[0] as string, entry.split(':').slice(1)]));
}

/** Model-labelled: today's usual forms, where the sources put another first or have none. */
export const PREFERRED: Readonly<Record<'NOUN' | 'VERB' | 'ADJ', Forms> & { periphrastic: ReadonlySet<string> }> = {
  NOUN: forms(`schema:schemas`),
  VERB: forms(`can:cans:canned:canned:canning will:wills:willed:willed:willing`),
  ADJ: forms(`well:better:best bad:worse:worst simple:simpler:simplest`),
  periphrastic: wordSet('real right wrong fun like ill'),
};
