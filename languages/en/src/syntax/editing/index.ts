import type { Editing } from '@kelma/core/plugin';
import type { EnglishOptions } from '../../options.ts';
import { negativeWords } from '../negation.ts';
import { ask } from '../questions.ts';
import { passive } from '../roles.ts';
import { verbChain } from '../verb-chain.ts';
import { isNegated, observe, release } from './clauses.ts';
import { reflexiveRules } from './reflexives.ts';
import { readChain } from './verb-chain.ts';
import { changePronoun, restyle, retag } from './words.ts';

export function editing(options: EnglishOptions): Editing {
  const chain = verbChain(options);
  return {
    observe,
    readChain,
    release,
    isNegated,
    rules: { chain: [chain], negation: [negativeWords], question: [ask], voice: [passive, chain] },
    changePronoun,
    quantifiers: `every all, each all, much many, another other, - several, - both, - few, - numerous, - various,
    - multiple, either -, neither -, single -`,
    singularArticle: 'a',
    agreement: reflexiveRules,
    restyle,
    retag,
  };
}
