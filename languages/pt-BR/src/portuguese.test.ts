import { clause, createRealiser, np, pp, pronoun } from '@kelma/core';
import { expect, it } from 'vitest';
import { ptBR } from './index.ts';

const realiser = createRealiser(ptBR);
const the = (head, fields = {}) => np(head, { det: 'definite', ...fields });
const eu = pronoun({ person: 1 });
const ela = pronoun({ person: 3, gender: 'feminine' });

it('keeps markup through contraction and enclisis', () => {
  expect(realiser.realiseToHtml(pp('em', the('casa', { link: '/casa' })))).toBe('na <a href="/casa">casa</a>');
  expect(realiser.realiseToHtml(pp('de', { ...ela, emphasis: true }))).toBe('<em>dela</em>');
  const tree = clause({ subject: eu, verb: 'comprar', object: { ...ela, emphasis: true }, modal: 'querer' });
  expect(realiser.realiseToHtml(tree)).toBe('Eu quero comprá<em>-la</em>.');
});

it('writes UD with multiword tokens', () => {
  const tree = clause({
    subject: eu,
    verb: 'comprar',
    object: ela,
    modal: 'querer',
    modifiers: [pp('em', the('loja'))],
  });
  const { words, multiwords } = realiser.realiseToTree(tree);
  expect(words.map(({ form, upos, head, deprel }) => `${form} ${upos} ${head} ${deprel}`)).toEqual([
    'Eu PRON 2 nsubj',
    'quero VERB 0 root',
    'comprar VERB 2 xcomp',
    'a PRON 3 obj',
    'em ADP 7 case',
    'a DET 7 det',
    'loja NOUN 3 obl',
    '. PUNCT 2 punct',
  ]);
  expect(multiwords.map(({ form }) => form)).toEqual(['comprá-la', 'na']);
});

it("reads a user's lexicon", () => {
  const { realise } = createRealiser(ptBR, {
    lexicon: [
      { lemma: 'nuvem', upos: 'NOUN', features: { Gender: 'Masc' }, forms: { 'Number=Plur': 'nuvenzes' } },
      { lemma: 'chegar', upos: 'VERB', forms: { 'VerbForm=Part': 'chego' } },
      { lemma: 'atender', upos: 'VERB', features: { Object: 'a' } },
      { lemma: 'precisar', upos: 'VERB', features: { Object: 'No' } },
      { lemma: 'Recife', upos: 'PROPN', features: { Article: 'Yes' } },
    ],
  });
  expect(realise(the('nuvem', { number: 'plural' }))).toBe('os nuvenzes');
  expect(realise(clause({ subject: eu, verb: 'chegar', tense: 'past', perfect: true }))).toBe('Eu tinha chego.');
  expect(realise(clause({ subject: eu, verb: 'atender', object: the('demanda') }))).toBe('Eu atendo à demanda.');
  expect(realise(clause({ subject: eu, verb: 'precisar', object: the('data') }))).toBe('Eu preciso a data.');
  expect(realise(pp('em', np('Recife', { proper: true })))).toBe('no Recife');
});

it('knows which genders it only guesses', () => {
  const nouns = ['casa', 'dia', 'gamificação', 'cartão de crédito', 'zorpe'];
  expect(nouns.filter((noun) => !ptBR.lexicon.knowsGender(noun))).toEqual(['zorpe']);
});

it('lists the forms of a word', () => {
  const forms = (lemma, upos) => realiser.paradigms(lemma, upos)[0].cells.map(({ form }) => form);
  expect(forms('pôr').slice(0, 7)).toEqual(['pôr', 'ponho', 'pões', 'põe', 'pomos', 'pondes', 'põem']);
  expect(forms('pôr').slice(-11)).toEqual(
    'pôr pores pôr pormos pordes porem pondo posto posta postos postas'.split(' '),
  );
  expect(forms('alemão', 'ADJ')).toEqual(['alemão', 'alemã', 'alemães', 'alemãs']);
  expect(forms('casa')).toEqual(['casa', 'casas']);
});
