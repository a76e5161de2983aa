import ts from 'typescript';
import { expect } from 'vitest';

export const blocksOf = (markdown, language) =>
  [...markdown.matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\`$`, 'gms'))].map((match) => match[1]);

/** A page's `ts` blocks as one module, which asserts each `expression; // → value` and `expression; // throws 'message'`. */
export function programOf(markdown) {
  const code = blocksOf(markdown, 'ts').join('\n');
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
