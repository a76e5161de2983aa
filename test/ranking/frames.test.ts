import { KelmaError } from '@kelma/core';
import { en } from '@kelma/en';
import { ngrams } from '@kelma/en/ngrams';
import { createRanker, PenmanReader, parsePenman } from '@kelma/rank';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { importLanguage, importNgrams } from '../../tools/languages.ts';

const ranker = createRanker(en, ngrams);
const texts = (input, n = 1000) => ranker.best(input, n).map(({ text }) => text);
const MEAL = '(e / eat :agent (d / dog) :patient (b / bone :premod (m / meaty)) :temp-loc (t / today))';
const THE = ':det def :number sg';

describe('recasting and filling', () => {
  it('supplies every value, and puts the plain active sentences first', () => {
    const all = texts(MEAL);
    expect(all).toHaveLength(192);
    expect(all).toContain('Today a meaty bone will be eaten by the dogs.');
    expect(all.slice(0, 20).filter((text) => text.includes(' by '))).toEqual([]);
  });

  it.each([
    [`(w / want-01 :ARG0 (b / boy ${THE}) :ARG1 (g / go-02 :ARG0 b) :tense past)`, ['The boy wanted to go.']],
    [`(s / see :subject (d / dog ${THE}) :patient d :tense past)`, ['The dog saw itself.']],
    [
      `(e / eat :patient (b / bone ${THE}) :time yesterday)`,
      ['The bone was eaten yesterday.', 'Yesterday the bone was eaten.'],
    ],
    [`(d / dog ${THE} :agent-of (b / bark :tense past))`, ['the dog that barked']],
    ['(h / happy :domain (m / Mary) :mod very :tense past :polarity -)', ['Mary was not very happy.']],
    [
      '(e / (*OR* eat devour) :subject she :object (u / amr-unknown) :tense past)',
      ['What did she eat?', 'What did she devour?'],
    ],
    [
      '(a / and :op1 (r / run :agent he) :op2 (s / sing :agent she))',
      ['He runs and she sings.', 'He ran and she sang.', 'He will run and she will sing.'],
    ],
    [
      '(s / stay :agent we :tense future :condition (r / rain :cat verb :mood indicative))',
      ['We will stay if it rains.', 'If it rains, we will stay.'],
    ],
    [
      `(s / see :subject (c / constructor ${THE}) :object (p / __proto__ ${THE}) :tense past)`,
      ['The constructor saw the __proto__.'],
    ],
  ])('%s', (frame, wanted) => {
    expect(texts(frame).sort()).toEqual(wanted.sort());
  });

  it('keeps a pronoun in step with its noun', () => {
    const all = texts('(s / say :agent (d / dog :det def) :tense past :patient (g / go :agent d :tense past))');
    expect(all.filter((text) => text.includes('that')).sort()).toEqual([
      'The dog said that it went.',
      'The dogs said that they went.',
    ]);
  });

  it.each([
    ['fr', 'manger', 'poulet', 'Vous devriez manger le poulet.'],
    ['de', 'essen', 'Hähnchen', 'Sie sollten das Hähnchen essen.'],
    ['pt-BR', 'comer', 'frango', 'O senhor deveria comer o frango.'],
    ['mt', 'kiel', 'tiġieġa', 'Għandek tiekol it-tiġieġa.'],
  ])('makes an order polite in %s', async (tag, verb, noun, text) => {
    const { realise } = createRanker(await importLanguage(tag), await importNgrams(tag));
    expect(realise(`(e / ${verb} :patient (c / ${noun} ${THE}) :mood imperative :polite +)`)).toBe(text);
  });
});

describe('bad frames', () => {
  it.each([
    ['(e / eat :agent (d / dog)', 'line 1: the frame lacks a closing ")"'],
    ['(e / eat :agent dog))', '")" comes after the end of the frame'],
    ['(e eat)', '"/" after the variable e is expected'],
    ['(e / eat\n :agnet dog)', 'line 2: :agnet is no role'],
    ['(e / eat :agent (d / dog :mod (c / chase :agent e)))', 'the frame is cyclic: e → d → c → e'],
    ['(e / eat :agent x)', 'the variable x is not defined'],
    ['(e / eat :agent (e / dog))', 'the variable e is defined twice'],
    ['(e / eat :agent "dog)', 'lacks'],
    ['(e / eat :agent dog :subject cat)', ':subject takes the same place as :agent'],
    ['(e / eat :agent dog :quant 3)', ':quant has no place in e, which is a clause'],
    ['(e / eat :agent dog :tense soon)', ':tense "soon" is not one of present'],
    ['(a / b :mod '.repeat(5000), 'nested more than 80 deep'],
  ])('%#', (frame, message) => {
    expect(() => ranker.realise(frame)).toThrow(message);
  });

  it('costs only itself in a file', () => {
    const reader = new PenmanReader();
    const entries = [...reader.push('(a / b :mod (c / d\n(e / f)\njunk\n(g / h)'), ...reader.end()];
    expect(entries.map(({ line, tree }) => [line, tree?.variable])).toEqual([
      [1, undefined],
      [2, 'e'],
      [3, undefined],
      [4, 'g'],
    ]);
  });
});

describe('the reader', () => {
  it('reads a file as people save it', () => {
    const saved = `\uFEFF# ::id 1\r\n\r\n(e / eat\r\n\t:AGENT "Jose\u0301"\r\n\r\n  :tense Past)`;
    expect(parsePenman(saved).map(ranker.realise)).toEqual(['José ate.']);
  });

  it('gives a sentence or a KelmaError for any run of tokens', () => {
    const token = fc.constantFrom(
      ...'( ) / (*OR* (a_/_eat (b_/_dog (c_/_and a b "x" | :agent :patient :op1 :mod :agent-of :topic :time :domain - \n'.split(
        ' ',
      ),
    );
    fc.assert(
      fc.property(fc.array(token, { maxLength: 9 }), (tokens) => {
        const body = `(t / see ${tokens.join(' ').replaceAll('_', ' ')}`;
        const missing = Math.max(0, body.split('(').length - body.split(')').length);
        try {
          expect(ranker.realise(body + ')'.repeat(missing))).not.toBe('');
        } catch (error) {
          expect(error).toBeInstanceOf(KelmaError);
        }
      }),
      { seed: 1, numRuns: 3000 },
    );
  });
});
