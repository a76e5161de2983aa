import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { conlluOf, INVENTED, treebankOf } from './invented.ts';
import { installPacked, kelma, packed, root, shell, temporaryFolder } from './packed.ts';

const MINUTES = 60_000;

const clause = JSON.stringify({
  type: 'clause',
  verb: 'soban',
  subject: { type: 'np', head: 'kamil', number: 'plural' },
});

describe('kelma new-language, installed from the packed packages', { timeout: 10 * MINUTES }, () => {
  let project = '';

  beforeAll(() => {
    project = installPacked(['@kelma/cli', '@kelma/testkit']);
  }, 10 * MINUTES);

  it('builds the Spanish of the guide, step by step', () => {
    const guide = readFileSync(join(root, 'docs/adding-a-language.md'), 'utf8');
    let folder = project;
    let printed = '';
    for (const [, heading, body] of guide.matchAll(/^```(.+)\n([^`]*(?:`(?!``)[^`]*)*)^```$/gm)) {
      const file = /file=(\S+)/.exec(heading)?.[1];
      if (file) writeFileSync(join(folder, file), body);
      for (const line of heading === 'sh' ? body.trim().split('\n') : []) {
        if (line.startsWith('cd ')) folder = join(folder, line.slice(3));
        else if (line.startsWith('# → ')) expect(printed).toBe(`${line.slice(4)}\n`);
        else
          printed = shell(
            line.replace(/@kelma\/\w+$/, (name) => packed()[name]),
            folder,
          );
        // "The package builds and passes its tests as it is."
        if (line === 'npm install') shell('npm run build && CI=1 npm test', folder);
      }
    }
    expect(readFileSync(join(project, 'kelma-es/review.generated.md'), 'utf8')).toContain(
      'La mujer no compra el libro.',
    );
  });

  it('starts from a treebank', () => {
    writeFileSync(join(project, 'bank.conllu'), conlluOf(treebankOf(INVENTED.mutating, 80, 1)));
    shell('npx kelma new-language cy --treebank bank.conllu', project);
    shell('npm install && npm run build && npm test', join(project, 'kelma-cy'));
    expect(shell(`echo '${clause}' | npx kelma realise --lang ./kelma-cy --from json`, project)).toBe(
      'Sobanau kamilau.\n',
    );
  });
});

describe('kelma new-language', () => {
  it("writes a workspace in Kelma's own repository, which builds and passes its tests there", () => {
    const repository = temporaryFolder();
    const settings = ['LICENSE', 'tsconfig.json', 'tsdown.config.ts', 'vitest.config.ts'];
    for (const path of [
      ...settings,
      'tools/build-output.ts',
      'tools/build-patterns.ts',
      'packages/core/src/plugin.ts',
    ]) {
      cpSync(join(root, path), join(repository, path));
    }
    mkdirSync(join(repository, 'languages'));
    symlinkSync(join(root, 'node_modules'), join(repository, 'node_modules'));
    expect(kelma(['new-language', 'IT_ch'], join(repository, 'packages')).status).toBe(0);
    const workspace = join(repository, 'languages/it-CH');
    expect(JSON.parse(readFileSync(join(workspace, 'package.json'), 'utf8')).name).toBe('@kelma/it-ch');
    shell('npm run build && npm test', workspace);
    expect(kelma(['realise', '--lang', workspace, '--from', 'json'], repository, clause).stdout).toBe(
      'Kamils soban.\n',
    );
  });

  it('refuses a bad tag, and a folder that has files', () => {
    const folder = temporaryFolder();
    expect(kelma(['new-language', '../x'], folder)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('not a language tag'),
    });
    writeFileSync(join(folder, 'mine.txt'), '');
    expect(kelma(['new-language', 'it', '--out', '.'], folder)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('not empty'),
    });
    expect(existsSync(join(folder, 'package.json'))).toBe(false);
  });
});
