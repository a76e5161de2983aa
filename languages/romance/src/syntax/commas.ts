import { addComma, type ClauseRequest, type NounRequest, type SyntaxRule, setOff } from '@kelma/core/plugin';
import type { Rule } from './differences.ts';

const LIGHT_ADVERBS: ReadonlySet<string> = new Set(['negative', 'degree', 'focus']);

// Marie, *qui dort*, …; il part, *car il pleut*.
export const punctuate: Rule<ClauseRequest> = (language) => (verb, request) => {
  if (verb.base !== 'conj') {
    const isAside =
      (request.mood === 'participle' && !request.unmarked) ||
      language.subordination?.afterComma?.has(request.conjunction ?? '');
    if (!request.restrictive) setOff(verb);
    else if (request.use === 'adverbial' && verb.place !== 'front' && isAside) addComma(verb, 'before');
  }
  // *Hier,* il a plu; *cependant,* il part; but *jamais* il ne pleut.
  for (const word of verb.dependents) {
    const isLight = word.base === 'advmod' && word.Class !== undefined && LIGHT_ADVERBS.has(word.Class);
    if (word.Class === 'linking' || (word.place === 'front' && !isLight && word.Class !== 'wh'))
      addComma(word, 'after');
  }
};

// Marie, *la directrice*, est partie.
export const setOffApposition: SyntaxRule<NounRequest> = (noun) => {
  const apposition = noun.find('appos');
  if (apposition) setOff(apposition);
};
