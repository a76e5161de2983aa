import { wordClasses, wordSet } from '@kelma/core/plugin';
import type { OrderHints } from '@kelma/romance';
import { OFTEN_PRENOMINAL } from './facts.generated.ts';

// Model-labelled.

export const ORDER_HINTS: OrderHints = {
  oftenPrenominal: wordSet(OFTEN_PRENOMINAL),
  months: wordSet('janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro'),
  numberedNouns: wordClasses({ year: 'ano', part: 'alínea artigo inciso item número página parágrafo', day: 'dia' }),
  approximators: wordSet('apenas aproximadamente até cerca exatamente mais menos quase somente'),
  adverbsBeforeLinks: wordSet('mesmo_Ger mesmo_quando mesmo_se mesmo_sem só_quando'),
  supportingWords: wordSet('colocar_em entrar_em levar_em pôr_em ter_em'),
  correlatives: wordSet('nem quer tanto'),
  hasLinkingConjunctions: true,
};

/** A clause with one of these may stand before the main one even without a comma. */
export const OPENING_CONJUNCTIONS: ReadonlySet<string> = wordSet('caso como enquanto quando quanto se');
