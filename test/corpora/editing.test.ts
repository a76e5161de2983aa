import { parseConllu } from '@kelma/core';
import { createEditor } from '@kelma/core/edit';
import { describe, expect, it } from 'vitest';
import { readData } from '../../tools/data.ts';
import { importLanguage, SCORED_ON } from '../../tools/languages.ts';
import { finiteForms, roundTrips } from './number-round-trip.ts';

/**
 * The treebank that attests verb forms, then the least shares: of subjects to change, since a name has no other number;
 * of sentences to restore; and of those in full spelling to restore.
 */
const FLOORS = [
  ['en', 'ewt-train', 83, 92.5, 97.5],
  ['fr', 'sequoia-train', 85, 99.5, 99.5],
  ['de', 'gsdpart-train', 77, 95, 95.9],
  ['pt-BR', 'bosque-train', 63, 97.5, 97.5],
] as const;

describe.skipIf(!process.env.KELMA_DATA)("changing a subject's number and changing it back", () => {
  it.each(FLOORS)('restores %s', async (tag, attesting, changedFloor, floor, standardFloor) => {
    const read = (name?: string) => parseConllu(readData(`ud/${tag}/${name}.conllu.gz`));
    const counts = roundTrips(
      createEditor(await importLanguage(tag)),
      read(SCORED_ON[tag]),
      finiteForms(read(attesting)),
    );
    const changed = counts.subjects - counts.refused;
    const restored = (100 * counts.restored) / changed;
    const standard = (100 * counts.standardRestored) / counts.standard;
    const agreeing = (100 * counts.agreeing) / changed;
    console.log(
      `${tag}: ${changed} changed, ${counts.refused} refused; ${restored.toFixed(1)}% restored, ${standard.toFixed(1)}% of ` +
        `${counts.standard} in full spelling; ${agreeing.toFixed(1)}% agree, ${counts.attested} checked by form`,
    );
    expect((100 * changed) / counts.subjects).toBeGreaterThanOrEqual(changedFloor);
    expect(restored).toBeGreaterThanOrEqual(floor);
    expect(standard).toBeGreaterThanOrEqual(standardFloor);
    expect(agreeing).toBeGreaterThanOrEqual(99);
  });
});
