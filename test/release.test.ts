import { cpSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { root, shell, temporaryFolder } from './packed.ts';

it('the changesets give every package one version, which the others ask for', () => {
  const copy = temporaryFolder();
  const manifests = shell('ls packages/*/package.json languages/*/package.json', root).trim().split('\n');
  for (const path of ['.changeset', 'package.json', 'tools/package.json', 'test/package.json', ...manifests]) {
    cpSync(join(root, path), join(copy, path), { recursive: true });
  }
  symlinkSync(join(root, 'node_modules'), join(copy, 'node_modules'));
  shell('git init -q && node_modules/.bin/changeset version', copy);

  const packages = manifests.map((path) => JSON.parse(readFileSync(join(copy, path), 'utf8')));
  const [{ version }] = packages;
  expect(version).not.toBe('0.0.0');
  for (const { name, dependencies = {}, version: own } of packages) {
    const ranges = Object.keys(dependencies).flatMap((each) => (each.startsWith('@kelma/') ? dependencies[each] : []));
    expect(
      [`^${own}`, ...ranges].filter((range) => range !== `^${version}`),
      name,
    ).toEqual([]);
  }
});
