import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, expect, it } from 'vitest';

const bin = fileURLToPath(new URL('../../bin/kelma.js', import.meta.url));
const sample = readFileSync(new URL('../../../simplenlg/samples/input.xml', import.meta.url), 'utf8');
const cwd = mkdtempSync(join(tmpdir(), 'kelma-'));
afterAll(() => rmSync(cwd, { recursive: true }));

function realise(input, ...args) {
  const command = [bin, 'realise', '--lang', 'en', '--from', 'xml', ...args];
  const { status, stdout, stderr } = spawnSync(process.execPath, command, { input, cwd, encoding: 'utf8' });
  return { status, stdout, stderr };
}

it('gives a bad record an empty line, and realises the next', () => {
  expect(realise(sample.replace('"PAST"', '"PASSED"'))).toEqual({
    status: 1,
    stdout: '\n* an 8 kg sack\n* several buckets\n',
    stderr: '<stdin>:7: TENSE="PASSED" is not one of PRESENT, PAST, FUTURE\n',
  });
});

it('uses an XML lexicon, and names what has no effect without failing', () => {
  const word = '<word><base>goose</base><category>noun</category><plural>gooses</plural><id>1</id></word>';
  writeFileSync(join(cwd, 'words.xml'), `<lexicon>\n${word}</lexicon>`);
  expect(realise(sample.replace('cat="VERB"', '$& id="2"'), '--lexicon', 'words.xml', '--to', 'html')).toEqual({
    status: 0,
    stdout: '<p>The gooses were fed by the farmer.</p>\n<ul>\n<li>an 8 kg sack</li>\n<li>several buckets</li>\n</ul>\n',
    stderr: 'words.xml:2: note: these have no effect: <id>\n<stdin>:17: note: id="2" has no effect on this <head>\n',
  });
});

it('writes each sentence of a record as CoNLL-U', () => {
  expect(realise(sample, '--to', 'conllu').stdout.match(/(?<=^# text = ).*/gm)).toEqual([
    'The geese were fed by the farmer.',
    'an 8 kg sack',
    'several buckets',
  ]);
});
