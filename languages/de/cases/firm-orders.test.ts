import { createRealiser, parseConllu } from '@kelma/core';
import { expect, it } from 'vitest';
import { de } from '../src/index.ts';
import { model } from '../src/model.ts';

/** Every order that the model may give some words, each written as lemma, tag, features, head and relation. */
function orders(words: string): string[] {
  const lines = words.split('\n').map((line, i) => {
    const [lemma, upos, feats, head, deprel] = line.trim().split(' ');
    return [i + 1, '_', lemma, upos, '_', feats, head, deprel, '_', '_'].join('\t');
  });
  const [tree] = parseConllu(`${lines.join('\n')}\n`);
  return createRealiser(de, { model })
    .bestOrders(tree, 100)
    .map(({ text }) => text)
    .sort();
}

it('the finite verb stays second', () => {
  expect(
    orders(`drohen VERB VerbForm=Fin 0 root
      Strafe NOUN _ 1 nsubj
      ein DET _ 2 det
      sonst ADV _ 1 advmod`),
  ).toEqual(['Eine Strafe droht sonst', 'Sonst droht eine Strafe']);
});

it('a subordinate clause starts with its conjunction and ends with its verbs', () => {
  expect(
    orders(`kommen VERB VerbForm=Inf 0 root
      können AUX VerbForm=Fin 1 aux
      weil SCONJ _ 1 mark
      er PRON _ 1 nsubj
      mehr ADV _ 1 advmod
      nicht PART _ 1 advmod`).filter((text) => !/^Weil .*nicht mehr .*kommen kann$/.test(text)),
  ).toEqual([]);
});

it('nothing stands before the verb of a clause that shares its subject', () => {
  expect(
    orders(`kommen VERB VerbForm=Fin 0 root
      er PRON _ 1 nsubj
      bleiben VERB VerbForm=Fin 1 conj
      und CCONJ _ 3 cc
      dort ADV _ 3 advmod`),
  ).toEqual(['Er kommt und bleibt dort']);
});

it('a noun phrase has one order', () => {
  expect(
    orders(`Haus NOUN _ 0 root
      alt ADJ _ 1 amod
      dieser DET _ 1 det
      für ADP _ 1 case`),
  ).toEqual(['Für dieses alte Haus']);
});
