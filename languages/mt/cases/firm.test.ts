import { createRealiser } from '@kelma/core';
import { parseTask } from '@kelma/testkit';
import { expect, it } from 'vitest';
import { mt } from '../src/index.ts';
import { model } from '../src/model.ts';

const { bestOrders } = createRealiser(mt, { model });

const PAWLU = 'Aspect: Perf, nsubj: { PROPN: Pawlu }, advmod: { ADV: malajr }';

it.each([
  ['a conjunction first', `{ VERB: ħareġ, ${PAWLU}, mark: { SCONJ: għax } }`, /^Għax /],
  ['an object after its verb', `{ VERB: kiteb, ${PAWLU}, obj: { NOUN: ittra } }`, /kiteb.*ittra/i],
  ['a subject before the object', `{ VERB: kiteb, ${PAWLU}, obj: { NOUN: ittra } }`, /Pawlu.*ittra/],
  ['an auxiliary next to its verb', `{ VERB: kiteb, ${PAWLU}, aux: { AUX: kien, Aspect: Perf } }`, /kien kiteb/i],
  ['xi next to its verb', `{ VERB: kiteb, ${PAWLU}, obj: { PRON: xi } }`, /x'kiteb/i],
  [
    'a cause after its verb',
    `{ VERB: ħareġ, ${PAWLU}, advcl: { VERB: ried, Aspect: Perf, mark: { SCONJ: għax } } }`,
    /għax ried$/,
  ],
])('each order that the model may give has %s', (_, tree, pattern) => {
  const orders = bestOrders(parseTask(tree).tree, 50);
  expect(orders.length).toBeGreaterThan(1);
  for (const { text } of orders) expect(text).toMatch(pattern);
});
