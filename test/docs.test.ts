import { execFileSync, execSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath, pathToFileURL } from 'node:url';
import ts from 'typescript';
import { describe, expect, it } from 'vitest';

const root = fileURLToPath(new URL('..', import.meta.url));
const scratch = `${root}test/.examples`;
const pages = execFileSync('git', ['ls-files', '--cached', '--others', '--exclude-standard', '*.md'], { cwd: root })
  .toString()
  .trim()
  .split('\n');

const blocksOf = (markdown, language) =>
  [...markdown.matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\`$`, 'gms'))].map((match) => match[1]);

/** Makes an assertion of each `expression; // → value`, and of each `expression; // throws 'message'`. */
function withAssertions(code) {
  let result = code;
  for (const statement of ts.createSourceFile('page.ts', code, ts.ScriptTarget.Latest, true).statements.toReversed()) {
    const [comment, kind, value] = /^\s*\/\/ (→|throws) (.*(?:\n\/\/ {2}.*)*)/.exec(code.slice(statement.end)) ?? [];
    if (!comment) continue;
    const actual = statement.expression.getText();
    const expected = value.replaceAll('\n//', '\n');
    const assertion =
      kind === '→' ? `__expect(${actual}).toEqual(${expected});` : `__expect(() => ${actual}).toThrow(${expected});`;
    result = result.slice(0, statement.getStart()) + assertion + result.slice(statement.end + comment.length);
  }
  expect(result, 'a result that follows no top-level expression is never checked').not.toMatch(/\/\/ (→|throws) /);
  return `import { expect as __expect } from 'vitest';\n${result}`;
}

describe.each(pages)('%s', (page) => {
  const markdown = readFileSync(root + page, 'utf8');

  // The `ts` blocks of a page are one module.
  const code = blocksOf(markdown, 'ts').join('\n');
  if (code) {
    it('runs its TypeScript', async () => {
      mkdirSync(scratch, { recursive: true });
      const file = `${scratch}/${page.replace(/\W/g, '-')}.ts`;
      writeFileSync(file, withAssertions(code));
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
