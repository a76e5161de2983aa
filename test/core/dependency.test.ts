import { createRealiser, dependencyTree, parseConllu, word } from '@kelma/core';
import { MAX_DEPENDENTS } from '@kelma/core/model';
import { en } from '@kelma/en';
import { model } from '@kelma/en/model';
import { seededRandom, shuffled } from '@kelma/learn';
import { describe, expect, it } from 'vitest';
import { conllu } from './conllu-text.ts';

const treeOf = (rows) => parseConllu(conllu(rows))[0];

describe.each([
  ['the rules', createRealiser(en)],
  ['the model', createRealiser(en, { model })],
])('a UD tree, by %s', (_, { realise }) => {
  it('leaves a capital at the start, when a word with no lemma moves away from it', () => {
    const tree = treeOf(`
      # text = With Ann I left
      1 With _ ADP _ _ 2 case
      2 Ann _ PROPN _ _ 4 obl
      3 I _ PRON _ _ 4 nsubj
      4 left _ VERB _ _ 0 root`);
    expect(realise(tree)).toBe('I left with Ann');
  });

  it('ends with the period that is the last mark of a phrase inside it', () => {
    const tree = treeOf(`
      1 _ dog NOUN _ Number=Plur 2 nsubj
      2 _ bark VERB _ Tense=Past 0 root
      3 _ ( PUNCT _ lin=-1 4 punct
      4 _ brown ADJ _ _ 1 amod
      5 _ ) PUNCT _ lin=+1 4 punct
      6 _ . PUNCT _ lin=+2 4 punct`);
    expect(realise(tree)).toMatch(/^[^.]+\.$/);
  });

  it('gives one text however its lines are shuffled and numbered', () => {
    const { words } = treeOf(`
      1 _ work VERB _ Tense=Past 0 root
      2 _ she PRON _ _ 1 nsubj
      3 _ Oslo PROPN _ _ 1 obl
      4 _ in ADP _ _ 3 case
      5 _ Bergen PROPN _ _ 1 obl
      6 _ in ADP _ _ 5 case
      7 _ glumly ADV _ _ 1 advmod
      8 _ primly ADV _ _ 1 advmod`);
    const random = seededRandom(1);
    const texts = Array.from({ length: 30 }, () => {
      const order = shuffled(words, random);
      const idOf = (id) => order.findIndex((each) => each.id === id) + 1;
      return realise({
        type: 'ud',
        words: order.map((each) => ({ ...each, id: idOf(each.id), head: idOf(each.head) })),
      });
    });
    expect(new Set(texts).size).toBe(1);
  });

  it('obeys lin against all grammar', () => {
    const dependents = { det: word('the', 'DET', { lin: '+2' }), amod: word('big', 'ADJ', { lin: '+1' }) };
    expect(realise(dependencyTree(word('dog', 'NOUN', {}, dependents)))).toBe('Dog big the');
  });

  it('keeps conjuncts in the order of their IDs, however many', () => {
    for (const count of [5, MAX_DEPENDENTS + 10]) {
      const names = Array.from({ length: count }, (_, i) => `N${(i * 7) % count}`);
      const [first, ...rest] = names;
      expect(realise(dependencyTree(word(first, 'PROPN', {}, { conj: rest.map((name) => word(name, 'PROPN')) })))).toBe(
        names.join(' '),
      );
    }
  });

  it('takes FORM as the lemma, and leaves a word with no features as it is', () => {
    expect(realise(treeOf('1 mouse _ NOUN _ Number=Plur 2 nsubj\n2 ran _ VERB _ _ 0 root'))).toBe('Mice ran');
    expect(realise(treeOf('1 a _ DET _ _ 2 det\n2 owl _ NOUN _ _ 0 root'))).toBe('An owl');
  });

  it('says each part of a split word once', () => {
    expect(realise(treeOf('1 _ overpriced ADJ _ Typo=Yes 0 root\n2 priced _ X _ _ 1 goeswith'))).toBe('Over priced');
    expect(realise(treeOf('1 _ ice\u00a0cream NOUN _ Typo=Yes 0 root\n2 cream _ X _ _ 1 goeswith'))).toBe('Ice cream');
  });

  it('keeps its order on request', () => {
    const tree = treeOf('1 _ dog NOUN _ Number=Plur 0 root\n2 _ this DET _ _ 1 det');
    expect(realise(tree, { keepOrder: true })).toBe('Dogs these');
    expect(realise(tree)).toBe('These dogs');
  });

  it('reads features from MISC, and the relations of UD 1', () => {
    expect(realise(treeOf('1 _ cat NOUN _ _ 2 dobj _ Number[ctxt]=Plur\n2 _ feed VERB _ Mood=Imp 0 root'))).toBe(
      'Feed cats',
    );
  });

  it.each([
    [{ type: 'ud', words: [] }, 'the sentence has no words'],
    [{ type: 'ud', words: [{ id: 1, head: 0, lemma: 7 }] }, 'words[0].lemma: 7 is not a string'],
    [{ type: 'ud', words: [{ id: 1, head: 1 }] }, 'words[0]: word 1 is in a cycle'],
  ])('is refused if it is %j', (tree, message) => {
    expect(() => realise(tree)).toThrow(message);
  });
});
