import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { clause, createRealiser, np, parseConllu, pp } from '@kelma/core';
import { fr } from '@kelma/fr';
import { model } from '@kelma/fr/model';
import { evaluate } from '@kelma/learn';
import { expect, it } from 'vitest';
import { kelma, temporaryFolder } from '../packed.ts';

// A gzipped treebank, regenerated and scored by the command and by the library.

const realiser = createRealiser(fr, { model });
const the = (head) => np(head, { det: 'definite' });
const TEXTS = ["L'enfant a mangé la pomme au jardin.", 'La voisine a vendu le cheval au marché.'];

function treebank() {
  const conllu = [
    ['enfant', 'manger', 'pomme', 'jardin'],
    ['voisine', 'vendre', 'cheval', 'marché'],
  ].map(([subject, verb, object, place]) =>
    realiser.realiseToConllu(
      clause({ subject: the(subject), verb, object: the(object), modifiers: [pp('à', the(place))], tense: 'past' }),
    ),
  );
  const file = join(temporaryFolder(), 'dev.conllu.gz');
  // One reference differs from what its tree says, so that no score is perfect.
  writeFileSync(file, gzipSync(conllu.join('').replace('le cheval au marché.', 'le poney au marché.')));
  return file;
}

const file = treebank();
const trees = parseConllu(gunzipSync(readFileSync(file)).toString());
const run = (...args) => kelma([...args, '--lang', 'fr', file], temporaryFolder()).stdout;

it('regenerates the sentences', () => {
  expect(trees.map((tree) => realiser.realise(tree, { keepOrder: true }))).toEqual(TEXTS);
  expect(run('realise', '--keep-order').trimEnd().split('\n')).toEqual(TEXTS);
});

it.each(['ordered', 'shallow', 'bare'])('gives the same scores both ways, at the level %s', (level) => {
  const scores = evaluate(realiser, trees, { level });
  expect(scores).toMatchObject({ sentences: 2, coverage: 100, exact: 50 });
  expect(JSON.parse(run('eval', '--level', level))).toEqual(scores);
});
