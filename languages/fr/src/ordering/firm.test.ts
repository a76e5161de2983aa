import { createRealiser } from '@kelma/core';
import { parseTask } from '@kelma/testkit';
import { expect, it } from 'vitest';
import { fr } from '../index.ts';
import { model } from '../model.ts';

const { bestOrders } = createRealiser(fr, { model });

it.each([
  [
    'the relative pronoun first, and an adverb before the second auxiliary',
    '{ NOUN: loi, det: { DET: le }, "acl:relcl": { VERB: voter, "nsubj:pass": { PRON: qui }, "aux:tense": { AUX: avoir, VerbForm: Fin }, "aux:pass": { AUX: être }, advmod: { ADV: déjà }, obl: { NOUN: mai, case: { ADP: en } } } }',
    /^(?!.*été.*déjà)(?!.*en mai qui).*qui/i,
  ],
  [
    'an expression whole',
    '{ VERB: mettre, nsubj: { PROPN: Paul }, obj: { NOUN: fin }, obl: { NOUN: mai, case: { ADP: en } } }',
    /met fin/i,
  ],
  [
    'a subject pronoun next to its verb',
    '{ VERB: dormir, nsubj: { PRON: il }, advmod: [{ ADV: ne }, { ADV: pas }], obl: { NOUN: mai, case: { ADP: en } } }',
    /il ne dort/i,
  ],
  [
    'a clause with que after its verb',
    '{ VERB: dire, nsubj: { PROPN: Paul }, ccomp: { VERB: dormir, mark: { SCONJ: que }, nsubj: { PROPN: Anne } } }',
    /dit.* qu/i,
  ],
])('each order that the model may give has %s', (_, tree, pattern) => {
  const orders = bestOrders(parseTask(tree).tree, 50);
  expect(orders.length).toBeGreaterThan(1);
  for (const { text } of orders) expect(text).toMatch(pattern);
});
