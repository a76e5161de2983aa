import { createRealiser, parseConllu } from '@kelma/core';
import { loadModel } from '@kelma/core/model';
import { en } from '@kelma/en';
import { trainModel } from '@kelma/learn';
import { trainNgrams } from '@kelma/rank';
import { describe, expect, it } from 'vitest';
import { conllu } from './conllu-text.ts';

const sentence = (verb, first, second) =>
  parseConllu(
    conllu(`
    1 _ Ann PROPN _ Number=Sing 2 nsubj
    2 _ ${verb} VERB _ Tense=Past 0 root
    3 _ ${first} ADJ _ _ 5 amod
    4 _ ${second} ADJ _ _ 5 amod
    5 _ boat NOUN _ Number=Plur 2 obj
    6 _ . PUNCT _ _ 2 punct`),
  )[0];

// The treebank has both orders equally often, so the model is in doubt. The text ties each order to a verb, which is
// outside the noun's line, and has that verb only in the past.
const data = trainModel(en, [sentence('see', 'sturdy', 'handy'), sentence('see', 'handy', 'sturdy')]);
const ngrams = trainNgrams(Array(20).fill(['Ann sold sturdy handy boats.', 'Ann bought handy sturdy boats.']).flat());
const realiser = createRealiser(en, { model: loadModel(data, ngrams) });

describe.each([
  ['sturdy', 'handy'],
  ['handy', 'sturdy'],
])('a model with n-grams, given %s and %s', (first, second) => {
  const [sell, buy] = [sentence('sell', first, second), sentence('buy', first, second)];

  it('settles a doubt by the inflected words round the phrase', () => {
    expect(realiser.realise(sell)).toBe('Ann sold sturdy handy boats.');
    expect(realiser.realise(buy)).toBe('Ann bought handy sturdy boats.');
  });

  it('could not tell the two apart without them', () => {
    const { realise } = createRealiser(en, { model: loadModel(data) });
    expect(realise(sell).replace('sold', 'bought')).toBe(realise(buy));
  });

  it('lists the same order first among the best, and scores the other lower', () => {
    const orders = realiser.bestOrders(buy, 50);
    const other = orders.find(({ text }) => text === 'Ann bought sturdy handy boats.');
    expect(orders[0].text).toBe('Ann bought handy sturdy boats.');
    expect(other.score).toBeLessThan(orders[0].score - 1);
  });
});
