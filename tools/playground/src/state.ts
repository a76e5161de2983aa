import { type Chosen, readChoices } from './choices.ts';
import { TAGS } from './languages.ts';
import { SETTINGS, type Settings } from './sentence/settings.ts';

export const CHOICES = {
  tab: ['sentence', 'tree', 'conllu', 'frame', 'i18next'],
  lang: TAGS as typeof TAGS, // Isolated declarations need the type.
  view: ['tree', 'stages', 'paradigm', 'conllu'],
  order: ['model', 'rules', 'given'],
} as const;

export type Tab = (typeof CHOICES.tab)[number];

/** The text of an editor. */
export type Source = 'tree' | 'conllu' | 'frame' | 'message' | 'values';

export const SOURCES: Readonly<Record<Tab, readonly Source[]>> = {
  sentence: [],
  tree: ['tree'],
  conllu: ['conllu'],
  frame: ['frame'],
  i18next: ['message', 'values'],
};

/** All that the page shows follows from this. A source that is missing is the language's example. */
export type State = Chosen<typeof CHOICES> &
  Settings & { readonly [Name in Source]?: string } & {
    /** Which of several results is inspected. */
    readonly row: number;
    /** The lemma whose paradigm is shown. */
    readonly word?: string;
  };

export type Update = (change: Partial<State>) => void;

/** Reads a URL's fragment, which anyone may have written. */
export function readState(fragment: string): State {
  const parameters = new URLSearchParams(fragment.replace(/^#/, ''));
  // An editor counts a line break as one character, and so must the places of faults.
  const text = (name: string): string | undefined => parameters.get(name)?.replace(/\r\n?/g, '\n');
  const sources = Object.values(SOURCES).flat();
  return {
    ...readChoices(CHOICES, parameters),
    ...readChoices(SETTINGS, parameters),
    ...Object.fromEntries(sources.map((name) => [name, text(name)])),
    row: Number.parseInt(text('row') ?? '', 10) || 0,
    word: text('word'),
  };
}

const DEFAULTS = readState('');

/** What differs from the defaults. Drafts in other tabs stay out, so that a link holds only what its sender saw. */
export function writeState(state: State): string {
  const own = state.tab === 'sentence' ? Object.keys(SETTINGS) : SOURCES[state.tab];
  const names = [...Object.keys(CHOICES), 'row', 'word', ...own] as (keyof State)[];
  const changed = names.filter((name) => state[name] !== DEFAULTS[name]);
  return new URLSearchParams(changed.map((name) => [name, String(state[name])])).toString();
}
