import type { Stage, TraceStep } from '@kelma/core';
import type { VNode } from 'preact';
import type { Tag } from '../languages.ts';

/** In the order of the pipeline. */
const STAGES: Readonly<Record<Stage, string>> = {
  lowering: 'makes a dependency tree of the content words',
  input: 'reads the dependency tree',
  lexicon: 'looks up genders and classes',
  syntax: 'adds function words, and makes passives and questions',
  agreement: 'fills in the missing features',
  ordering: 'puts the dependents round each head',
  morphology: 'inflects each word',
  orthography: 'elides, contracts, spaces and capitalises',
};

export function Stages({ tag, steps }: { tag: Tag; steps: readonly TraceStep[] }): VNode {
  const stages = Object.entries(STAGES)
    .map(([stage, purpose]) => ({ stage, purpose, own: steps.filter((step) => step.stage === stage) }))
    .filter(({ own }) => own.length > 0);
  return (
    <div class="stages">
      {stages.map(({ stage, purpose, own }) => (
        <details key={stage} open>
          <summary>
            <strong>{stage}</strong> {purpose}
          </summary>
          <ol>
            {own.map(({ word, change, rule }) => (
              <li>
                <span class="word" lang={tag}>
                  {word}
                </span>
                <code>{change}</code>
                <span class="rule">{rule}</span>
              </li>
            ))}
          </ol>
        </details>
      ))}
    </div>
  );
}
