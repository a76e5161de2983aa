import { clause, np, pronoun } from '@kelma/core';
import { NgramModel, tokeniser } from '@kelma/core/model';
import { en } from '@kelma/en';
import { ngrams } from '@kelma/en/ngrams';
import { anyOrder, createForest, createRanker, movable, oneOf, trainNgrams } from '@kelma/rank';
import { describe, expect, it } from 'vitest';
import { importNgrams } from '../../tools/languages.ts';
import { folderWith, kelma } from '../command.ts';

const ranker = createRanker(en, ngrams);
const the = (head, more) => np(head, { det: 'definite', ...more });

describe('a forest', () => {
  it('counts and lists its trees, each once', () => {
    const forest = createForest(
      clause({ verb: oneOf('a', 'b'), modifiers: [anyOrder('x', 'y', 'z'), movable('w'), oneOf('v', null)] }),
    );
    expect(forest.count).toBe(48n);
    expect(new Set([...forest].map((tree) => JSON.stringify(tree))).size).toBe(48);
  });

  it('holds a shared part once, but lets each use in one sentence choose', () => {
    let tree = the('end');
    for (let i = 0; i < 60; i++) tree = oneOf(the('a', { possessor: tree }), the('b', { possessor: tree }));
    expect(createForest(tree).count).toBe(2n ** 60n);
    const noun = the(oneOf('a', 'b'));
    expect(createForest(clause({ subject: noun, verb: 'see', object: noun })).count).toBe(4n);
  });

  it('samples evenly, by a seed', () => {
    const forest = createForest(oneOf(np('rare'), np(oneOf('a', 'b', 'c'))));
    expect(forest.sample(20, 1)).toEqual(forest.sample(20, 1));
    expect(forest.sample(20, 1)).not.toEqual(forest.sample(20, 2));
    expect(forest.sample(2000, 1).filter(({ head }) => head === 'rare').length / 2000).toBeCloseTo(0.25, 1);
  });

  const cyclic = np('a');
  cyclic.possessor = oneOf(cyclic);
  it.each([
    [np('a', { det: oneOf('definite', 'the') }), 'det: "the" is not one of'],
    [np('a', { modifiers: [oneOf('x', oneOf('y', { type: 'noun' }))] }), 'modifiers[0].type: "noun"'],
    [np(oneOf()), 'head.oneOf: a list of one or more'],
    [np({ oneOf: ['a', 'b'], weights: [1] }), 'head.weights: 2 numbers above 0'],
    [np('a', { modifiers: [movable('x')] }), "only a clause's modifier is movable"],
    [clause({ verb: 'go', intent: { topic: 'object' } }), 'intent: the clause has no object'],
    [cyclic, 'or has a cycle'],
    [{ type: 'coord', items: Array.from({ length: 1000 }, () => np(oneOf('a', 'b'))) }, 'split the sentence'],
  ])('refuses bad input %#', (tree, message) => {
    expect(() => ranker.best(tree, 1)).toThrow(message);
  });
});

describe('n-grams', () => {
  it('give probabilities that sum to one in every state', () => {
    const { model: data } = ngrams;
    const model = new NgramModel({ ...data, wordBonus: 0, shapeSizes: {} });
    const cursor = { state: 0, score: 0 };
    for (const word of ['<s>', 'one', 'of', 'the', 'zebras', 'of']) {
      model.advance(cursor, model.numberOf(word));
      let sum = 0;
      for (let next = 1; next < data.words.split(' ').length; next++) {
        const step = { state: cursor.state, score: 0 };
        model.advance(step, next);
        sum += Math.exp(step.score);
      }
      // A probability and its backoff weight are each stored to within 4%.
      expect(Math.abs(sum - 1)).toBeLessThan(0.08);
    }
  });

  it.each([
    ['en', "An owl didn't see Mary’s cat.", "a owl did not see Mary 's cat"],
    ['fr', "L'eau du puits qu'il a", 'la eau de le puits que il a'],
    ['de', 'im Haus', 'in dem Haus'],
    ['pt-BR', 'pela casa do pai', 'por a casa de o pai'],
    ['mt', "fix-xemx tal-belt f'Malta", "fi il- xemx ta' il- belt fi Malta"],
  ])('count the same words in %s before and after spelling', async (tag, spelt, inflected) => {
    const tokenise = tokeniser((await importNgrams(tag)).spellings);
    expect(tokenise(spelt)).toEqual(inflected.split(' ').flatMap(tokenise));
  });

  it('learn from your own text, and keep as JSON', () => {
    const tree = the('tea', { modifiers: [oneOf('strong', 'powerful')] });
    const after = (text) => createRanker(en, JSON.parse(JSON.stringify(trainNgrams(text, ngrams)))).realise(tree);
    expect(after('We like the strong tea.\r\nIt is a powerful car.')).toBe('the strong tea');
    expect(after(['We like the powerful tea.', 'It is a strong car.'])).toBe('the powerful tea');
  });
});

describe('features', () => {
  const left = (verb, subject) =>
    clause({
      subject: pronoun({ person: 1 }),
      verb,
      tense: 'past',
      complement: clause({ subject, verb: 'leave', tense: 'past', complementiser: oneOf(false, true) }),
    });

  it('keep a that whose absence misleads, and only that', () => {
    expect(ranker.realise(left('hear', the('manager')))).toBe('I heard that the manager left.');
    expect(ranker.best(left('think', the('manager')), 2).map(({ scores }) => scores.ambiguity)).toEqual([0, 0]);
  });

  it('let only a long object wait for a modifier', () => {
    const refusal = (modifiers) =>
      clause({
        subject: the('board'),
        verb: 'turn down',
        tense: 'past',
        object: np('request', { det: 'indefinite', modifiers }),
        modifiers: [{ type: 'pp', head: 'for', object: { type: 'adv', head: 'now' } }],
        objectLast: oneOf(true, false),
      });
    const about = {
      type: 'pp',
      head: 'from',
      object: the('owner', {
        modifiers: ['new', { type: 'pp', head: 'of', object: the('factory', { modifiers: ['old'] }) }],
      }),
    };
    expect(ranker.realise(refusal([]))).toBe('The board turned down a request for now.');
    expect(ranker.realise(refusal([about]))).toMatch(/^The board turned down for now a request/);
  });
});

describe('kelma realise', () => {
  const files = {
    'a.penman': '(s / sleep :agent (c / cat :det def :number sg))\n(b / bad\n(r / run :agent "Mary" :tense past)\n',
    'b.jsonl': `${JSON.stringify(np('ox'))}\n${JSON.stringify(np('tea', { modifiers: [oneOf('hot', null)] }))}\n`,
  };

  it.each(['', '--jobs 2'])('prints the n best of frames and of trees with alternatives %s', (jobs) => {
    const { stdout, stderr, status } = kelma(`realise --lang en --n-best 5 ${jobs} a.penman b.jsonl`, {
      cwd: folderWith(files),
    });
    const lines = stdout.split('\n');
    expect(lines.slice(0, 3).sort()).toEqual(['The cat sleeps.', 'The cat slept.', 'The cat will sleep.']);
    expect(lines.slice(3)).toEqual(['', 'Mary ran.', 'ox', 'tea', 'hot tea', '']);
    expect([stderr, status]).toEqual(['a.penman:2: the frame lacks a closing ")"\n', 1]);
  });

  it('gives the best one without --n-best, with its scores in JSON', () => {
    const { stdout } = kelma('realise --lang en --from json --to json', { input: files['b.jsonl'].split('\n')[1] });
    expect(JSON.parse(stdout)).toMatchObject({
      text: 'tea',
      rank: 1,
      exact: true,
      scores: { ngrams: expect.any(Number) },
    });
  });
});
