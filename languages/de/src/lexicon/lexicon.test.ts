import { clause, createRealiser, type Lexicon, np, parseLexicon, pp, pronoun } from '@kelma/core';
import { describe, expect, it } from 'vitest';
import { de } from '../index.ts';

const withWords = (...lexicon: Lexicon) => createRealiser(de, { lexicon }).realise;
const he = pronoun({ person: 3, gender: 'masculine' });

describe('a user’s nouns', () => {
  it('gives a plain plural the -n of the dative', () => {
    const realise = withWords({
      lemma: 'Zorp',
      upos: 'NOUN',
      features: { Gender: 'Neut' },
      forms: { 'Number=Plur': 'Zörper' },
    });
    expect(realise(np('Zorp', { det: 'definite' }))).toBe('das Zorp');
    expect(realise(pp('mit', np('Zorp', { number: 'plural' })))).toBe('mit Zörpern');
  });

  it('keeps a form that names its case', () => {
    const realise = withWords({ lemma: 'Zorp', upos: 'NOUN', forms: { 'Case=Dat|Number=Plur': 'Zorpe' } });
    expect(realise(pp('mit', np('Zorp', { number: 'plural' })))).toBe('mit Zorpe');
  });

  it('adds the genitive to a plain singular from a table', () => {
    const realise = withWords(...parseLexicon('Zorpel\tZorpel\tNOUN\tGender=Masc|Number=Sing'));
    expect(realise(np('Zorpel', { det: 'definite', case: 'genitive' }))).toBe('des Zorpels');
  });

  it('reads the declension', () => {
    const realise = withWords(
      { lemma: 'Ork', upos: 'NOUN', features: { Gender: 'Masc', Declension: 'Weak' } },
      { lemma: 'Untote', upos: 'NOUN', features: { Gender: 'Masc', Declension: 'Adjectival' } },
    );
    expect(realise(pp('für', np('Ork', { det: 'definite' })))).toBe('für den Orken');
    expect(realise(np('Untote', { det: 'indefinite' }))).toBe('ein Untoter');
  });

  it('reads measures, mass nouns and names with the article', () => {
    const realise = withWords(
      { lemma: 'Credit', upos: 'NOUN', features: { Class: 'measure' } },
      { lemma: 'Mana', upos: 'NOUN', features: { Countable: 'No' } },
      { lemma: 'Auenland', upos: 'PROPN', features: { Article: 'Yes', Gender: 'Neut' } },
    );
    expect(realise(np('Credit', { quantity: 5 }))).toBe('5 Credit');
    expect(realise(np('Mana', { det: 'some' }))).toBe('etwas Mana');
    expect(realise(pp('in', np('Auenland', { proper: true })))).toBe('im Auenland');
  });
});

describe('a user’s verbs', () => {
  it.each(['wank ab', 'abwank', 'wank'])('places the particle of a form given as "%s"', (form) => {
    const realise = withWords({ lemma: 'abwinken', upos: 'VERB', forms: { 'Tense=Past|VerbForm=Fin': form } });
    expect(realise(clause({ subject: he, verb: 'abwinken', tense: 'past' }))).toBe('Er wank ab.');
    expect(realise(clause({ subject: he, verb: 'abwinken', tense: 'past', conjunction: 'weil' }))).toBe(
      'Weil er abwank.',
    );
  });

  it('declines a listed participle', () => {
    const realise = withWords({ lemma: 'senden', upos: 'VERB', forms: { 'Tense=Past|VerbForm=Part': 'gesandt' } });
    const sent = clause({ verb: 'senden', object: { type: 'gap' }, mood: 'participle', passive: true });
    expect(realise(np('Brief', { det: 'indefinite', modifiers: [sent] }))).toBe('ein gesandter Brief');
  });

  it('reads the particle, the auxiliary, the conjugation and the case of the object', () => {
    const realise = withWords(
      { lemma: 'übersetzen', upos: 'VERB', features: { Prefix: 'über', Aux: 'sein' } },
      { lemma: 'umstellen', upos: 'VERB', features: { Prefix: 'None' } },
      { lemma: 'wiegen', upos: 'VERB', features: { Conjugation: 'Weak' } },
      { lemma: 'zorpen', upos: 'VERB', features: { ObjectCase: 'Dat' } },
    );
    expect(realise(clause({ subject: he, verb: 'übersetzen', perfect: true }))).toBe('Er ist übergesetzt.');
    expect(realise(clause({ subject: he, verb: 'umstellen', perfect: true }))).toBe('Er hat umstellt.');
    expect(realise(clause({ subject: he, verb: 'wiegen', tense: 'past' }))).toBe('Er wiegte.');
    expect(realise(clause({ subject: he, verb: 'zorpen', object: he }))).toBe('Er zorpt ihm.');
  });
});

it('declines a user’s comparative', () => {
  const realise = withWords({
    lemma: 'rot',
    upos: 'ADJ',
    forms: { 'Degree=Cmp': 'röter', 'Degree=Sup': 'am rötesten' },
  });
  const red = (degree: 'comparative' | 'superlative') => ({ type: 'adj', head: 'rot', degree }) as const;
  expect(realise(np('Apfel', { det: 'indefinite', modifiers: [red('comparative')] }))).toBe('ein röterer Apfel');
  expect(realise(np('Apfel', { det: 'definite', modifiers: [red('superlative')] }))).toBe('der röteste Apfel');
  expect(realise(red('superlative'))).toBe('am rötesten');
});

it('knows a gender from the lexicon, a last part or a suffix, and not from a guess', () => {
  const known = ['Haus', 'Cloudspeicherkonto', 'Flurbung', 'Zorp'].map((noun) => de.lexicon.knowsGender?.(noun));
  expect(known).toEqual([true, true, true, false]);
});

it('lists the paradigms that a lemma can have', () => {
  const forms = (lemma: string) =>
    createRealiser(de)
      .paradigms(lemma)
      .map(
        ({ upos, cells }) =>
          `${upos} ${cells
            .slice(0, 8)
            .map(({ form }) => form)
            .join(' ')}`,
      );
  expect(forms('Herz')).toEqual(['NOUN Herz Herz Herzen Herzens Herzen Herzen Herzen Herzen']);
  expect(forms('lesen')).toEqual(['VERB lesen zu lesen lese liest liest lesen lest lesen']);
  expect(forms('offen')).toEqual(['ADJ offen offener offensten offener offenen offenem offenen offene']);
});
