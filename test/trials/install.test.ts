import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { blocksOf } from '../markdown.ts';
import { packed, root, shell, temporaryFolder } from '../packed.ts';

const PAGES = [
  'tutorial',
  'phrase-tree',
  'output',
  'documents',
  'lexicons',
  'ud',
  'editing',
  'i18next',
  'simplenlg',
  'ranking',
  'chart',
];

it("compiles the manual's examples strictly, and runs the first, after an install of the packed packages", {
  timeout: 600_000,
}, () => {
  const project = temporaryFolder();
  const tarballs = Object.values(packed()).map((tarball) => `"${tarball.replace('file:', '')}"`);
  writeFileSync(join(project, 'package.json'), '{}');
  shell(`npm install ${tarballs.join(' ')}`, project);

  const files = ['README', ...PAGES.map((page) => `docs/${page}`)].map((page) => {
    const file = `${page.replace('docs/', '')}.mts`;
    writeFileSync(join(project, file), blocksOf(readFileSync(join(root, `${page}.md`), 'utf8'), 'ts').join('\n'));
    return file;
  });
  writeFileSync(
    join(project, 'first.mts'),
    readFileSync(join(project, 'README.mts'), 'utf8').replace(/^(createRealiser.*); \/\/.*/gm, 'console.log($1);'),
  );
  const types = `--types node --typeRoots "${join(root, 'node_modules/@types')}"`;
  shell(
    `"${join(root, 'node_modules/.bin/tsc')}" --strict --module nodenext ${types} first.mts ${files.join(' ')}`,
    project,
  );

  expect(shell('node first.mjs', project)).toMatch(
    /^Three women wrote.*\nTrois femmes.*\nDrei Frauen.*\nTrês mulheres.*\nTliet nisa/,
  );
  expect(shell('npx kelma inflect --lang de --upos NOUN Haus', project)).toContain('Häuser');
});
