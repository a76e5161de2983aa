import { createRealiser, parseConllu } from '@kelma/core';
import { type EvaluationOptions, evaluate, type Scores } from '@kelma/learn';
import { describe, expect, it } from 'vitest';
import { readData } from '../../tools/data.ts';
import { importLanguage, importModel, SCORED_ON } from '../../tools/languages.ts';

export interface Floor extends EvaluationOptions {
  readonly treebank?: string;
  readonly rulesOnly?: boolean;
  readonly atLeast: Partial<Scores>;
}

/** Holds a language to its scores on unseen text. Without the data folder, the tests are skipped. */
export function describeFloors(tag: string, floors: readonly Floor[]): void {
  describe.skipIf(!process.env.KELMA_DATA)(`${tag} on unseen text`, () => {
    for (const floor of floors) {
      it(JSON.stringify(floor), async () => {
        const model = floor.rulesOnly ? undefined : await importModel(tag);
        const realiser = createRealiser(await importLanguage(tag), { model });
        const treebank = parseConllu(readData(`ud/${tag}/${floor.treebank ?? SCORED_ON[tag]}.conllu.gz`));
        const scores = evaluate(realiser, treebank, floor);
        expect(scores.coverage).toBe(100);
        for (const [name, least] of Object.entries(floor.atLeast)) {
          expect(scores[name as keyof Scores], name).toBeGreaterThanOrEqual(least);
        }
      });
    }
  });
}
