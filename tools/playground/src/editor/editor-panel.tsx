import type { VNode } from 'preact';
import { sourceText } from '../examples.ts';
import type { Fault } from '../inputs/outcome.ts';
import { PLUGINS } from '../languages.ts';
import { CHOICES, SOURCES, type State, type Update } from '../state.ts';
import { Segments } from '../ui/fields.tsx';
import { Editor } from './editor.tsx';

const ORDERS = { model: 'learned model', rules: 'rules only', given: 'as given' };

interface Props {
  readonly state: State;
  readonly update: Update;
  /** Missing while the text is ahead of them. */
  readonly faults: readonly Fault[] | undefined;
}

/** The editors of a tab, with their options. */
export function EditorPanel({ state, update, faults }: Props): VNode {
  const sources = SOURCES[state.tab];
  return (
    <>
      <div class="form">
        <span class="label">Language</span>
        <Segments
          label="Language"
          options={CHOICES.lang}
          labelOf={(tag) => PLUGINS[tag].name}
          value={state.lang}
          onChange={(lang) => update({ lang, word: undefined })}
        />
        {state.tab === 'conllu' && (
          <>
            <span class="label">Order</span>
            <Segments
              label="Order"
              options={CHOICES.order}
              labelOf={(order) => ORDERS[order]}
              value={state.order}
              onChange={(order) => update({ order })}
            />
          </>
        )}
      </div>
      {sources.map((source) => (
        <Editor
          key={source}
          source={source}
          text={sourceText(state, source)}
          faults={faults?.filter((fault) => fault.source === source)}
          onChange={(text) => update({ [source]: text })}
        />
      ))}
      {sources.some((source) => state[source] !== undefined) && (
        <button
          type="button"
          class="link"
          onClick={() => update(Object.fromEntries(sources.map((source) => [source, undefined])))}
        >
          Back to the example
        </button>
      )}
    </>
  );
}
