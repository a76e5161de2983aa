import type { Part } from '@kelma/core';
import type { VNode } from 'preact';
import { INPUT_LIMIT, type Outcome, type Result } from './inputs/outcome.ts';
import { Note } from './ui/messages.tsx';

const showScore = (score: number): string =>
  score
    .toFixed(1)
    .replace(/^-(?=0\.0)/, '')
    .replace('-', '−');

/** A link is only underlined: its address may come from a stranger's URL. */
function Piece({ part: { value, emphasis, link } }: { part: Part }): VNode {
  const text = emphasis ? <em>{value}</em> : value;
  return <>{link ? <u title={link}>{text}</u> : text}</>;
}

function Row({ result: { tag, label, parts, score, scores = {} } }: { result: Result }): VNode {
  const terms = Object.entries(scores).map(([name, term]) => `${name} ${showScore(term)}`);
  return (
    <>
      <span class="label">{label}</span>
      <span class="sentence" lang={tag}>
        {parts.map((part) => (
          <Piece part={part} />
        ))}
      </span>
      {score !== undefined && (
        <>
          <span class="score">{showScore(score)}</span>
          <span class="terms">{terms.join(' · ')}</span>
        </>
      )}
    </>
  );
}

interface Props {
  readonly outcome: Outcome;
  readonly selected: Result | undefined;
  onSelect(result: Result, row: number): void;
}

export function Results({ outcome: { results, faults }, selected, onSelect }: Props): VNode {
  if (results.length === 0)
    return <Note>{faults.length > 0 ? 'Nothing yet: the input has a fault.' : 'The input is empty.'}</Note>;
  const isChoice = results.length > 1 && selected?.realisation !== undefined;
  return (
    <>
      <div
        class="results"
        aria-live="polite"
        {...(isChoice && { role: 'radiogroup', 'aria-label': 'The sentence to inspect' })}
      >
        {results.map((result, row) =>
          isChoice ? (
            <label class="result">
              <input type="radio" name="result" checked={result === selected} onChange={() => onSelect(result, row)} />
              <Row result={result} />
            </label>
          ) : (
            <div class="result">
              <Row result={result} />
            </div>
          ),
        )}
      </div>
      {results.length + faults.length === INPUT_LIMIT && (
        <Note>The playground reads only the first {INPUT_LIMIT} inputs.</Note>
      )}
    </>
  );
}
