import { createRealiser } from '@kelma/core';
import { parseTask } from '@kelma/testkit';
import { expect, it } from 'vitest';
import { ptBR } from '../index.ts';
import { model } from '../model.ts';

const { bestOrders } = createRealiser(ptBR, { model });

it.each([
  [
    'a conjunction first',
    '{ VERB: sair, VerbForm: Fin, cc: { CCONJ: mas }, nsubj: { PROPN: Ana }, advmod: { ADV: hoje } }',
    /^Mas /,
  ],
  [
    'an adjective before a phrase with an article',
    '{ NOUN: casa, amod: { ADJ: azul }, nmod: { NOUN: vizinho, case: { ADP: de }, det: { DET: o } } }',
    /azul.*vizinho/i,
  ],
  [
    'ter que whole',
    '{ VERB: sair, VerbForm: Inf, aux: { AUX: ter, VerbForm: Fin }, mark: { SCONJ: que }, advmod: { ADV: hoje } }',
    /tem que/i,
  ],
  [
    'a long adverbial after its verb',
    `{ VERB: sair, VerbForm: Fin, nsubj: { PROPN: Ana }, advmod: { ADV: hoje }, obl: { NOUN: porta, case: { ADP: por },
      det: { DET: o }, nmod: { NOUN: casa, case: { ADP: de }, det: { DET: o }, amod: { ADJ: azul } } } }`,
    /sai.*pela porta/i,
  ],
  [
    'a subject before the object',
    '{ VERB: ler, VerbForm: Fin, nsubj: { PROPN: Ana }, obj: { NOUN: livro, det: { DET: o } }, advmod: { ADV: hoje } }',
    /Ana.*livro/,
  ],
  [
    'a clitic after the auxiliary',
    `{ VERB: ver, VerbForm: Part, aux: { AUX: ter, VerbForm: Fin, Tense: Imp }, nsubj: { PROPN: Ana }, obj: { PRON: me },
      advmod: { ADV: ontem } }`,
    /tinha.*me/i,
  ],
])('each order that the model may give has %s', (_, tree, pattern) => {
  const orders = bestOrders(parseTask(tree).tree, 50);
  expect(orders.length).toBeGreaterThan(1);
  for (const { text } of orders) expect(text).toMatch(pattern);
});
