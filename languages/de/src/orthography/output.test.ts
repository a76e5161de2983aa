import { clause, createRealiser, np, parseConllu, pp, pronoun } from '@kelma/core';
import { expect, it } from 'vitest';
import { de } from '../index.ts';

const realiser = createRealiser(de);
const house = np('Haus', { det: 'definite' });

it('keeps markup through a contraction and a compound', () => {
  expect(realiser.realiseToHtml(pp('in', { ...house, link: '/haus' }))).toBe('im <a href="/haus">Haus</a>');
  expect(realiser.realiseToHtml({ ...pp('in', house), emphasis: true })).toBe('<em>im Haus</em>');
  expect(realiser.realiseToHtml(np('Tür', { modifiers: [np('Haus', { emphasis: true })] }))).toBe('<em>Haus</em>tür');
});

it('writes a contraction as a multiword token, and reads its own CoNLL-U back', () => {
  const tree = clause({ subject: pronoun({ person: 1 }), verb: 'ankommen', modifiers: [pp('in', house)] });
  const conllu = realiser.realiseToConllu(tree);
  expect(conllu).toContain('3-4\tim\t');
  expect(conllu).toMatch(/\tan\tan\tADP\t_\t_\t2\tcompound:prt\t/);
  expect(parseConllu(conllu).map((sentence) => realiser.realise(sentence))).toEqual(['Ich komme im Haus an.']);
});

it.each([
  ['„', '“'],
  ['``', "''"],
])('puts %s and %s against the words that they enclose', (open, close) => {
  const rows = [
    `1 _ nach ADP _ _ 3 case`,
    `2 _ ${open} PUNCT _ _ 3 punct`,
    '3 _ Faust PROPN _ _ 0 root',
    `4 _ ${close} PUNCT _ _ 3 punct`,
  ];
  const [tree] = parseConllu(rows.map((row) => `${row} _ _\n`.replaceAll(' ', '\t')).join(''));
  expect(tree && realiser.realise(tree, { keepOrder: true })).toBe(`Nach ${open}Faust${close}`);
});
