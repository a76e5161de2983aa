import { execFileSync, execSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { blocksOf, programOf } from './markdown.ts';

const root = fileURLToPath(new URL('..', import.meta.url));
const scratch = `${root}test/.examples`;
const pages = execFileSync('git', ['ls-files', '--cached', '--others', '--exclude-standard', '*.md'], { cwd: root })
  .toString()
  .trim()
  .split('\n');

describe.each(pages)('%s', (page) => {
  const markdown = readFileSync(root + page, 'utf8');

  if (blocksOf(markdown, 'ts').length > 0) {
    it('runs its TypeScript', async () => {
      mkdirSync(scratch, { recursive: true });
      const file = `${scratch}/${page.replace(/\W/g, '-')}.ts`;
      writeFileSync(file, programOf(markdown));
      await import(file);
    });
  }

  // In a `console` block, each `$ command` is followed by all that it prints.
  for (const step of blocksOf(markdown, 'console').flatMap((block) => block.split(/^\$ /m).slice(1))) {
    const [command, ...output] = step.split(/(?<!\\)\n/);
    it(`runs ${command}`, () => {
      const printed = execSync(`(${command.replaceAll('npx kelma', 'node_modules/.bin/kelma')}) 2>&1 || true`, {
        cwd: root,
      });
      expect(printed.toString().trim()).toBe(output.join('\n').trim());
    });
  }

  it('links only to files that exist', () => {
    const links = [...markdown.replace(/```.*?```|`.*?`/gs, '').matchAll(/\]\((?!https?:|mailto:|#)([^)#]+)/g)];
    for (const [, link] of links) expect(existsSync(new URL(link, pathToFileURL(root + page))), link).toBe(true);
  });
});
