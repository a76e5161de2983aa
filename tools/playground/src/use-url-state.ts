import { useCallback, useEffect, useState } from 'preact/hooks';
import { readState, type State, type Update, writeState } from './state.ts';

/** Safari refuses more than 100 changes of address in 30 seconds. */
const PAUSE = 350;

/** Firefox refuses an address of more than 2²⁰ characters. */
const LONGEST = 1_000_000;

/** The address of a state, unless it is too long for one. */
export function linkTo(state: State): string | undefined {
  const fragment = writeState(state);
  return fragment.length > LONGEST ? undefined : location.href.replace(/(#.*)?$/, () => fragment && `#${fragment}`);
}

export function useUrlState(): [State, Update] {
  const [state, setState] = useState(() => readState(location.hash));

  useEffect(() => {
    const follow = (): void => setState(readState(location.hash));
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);

  useEffect(() => {
    const timer = setTimeout(() => history.replaceState(null, '', linkTo(state) ?? '#'), PAUSE);
    return () => clearTimeout(timer);
  }, [state]);

  return [state, useCallback((change) => setState((old) => ({ ...old, ...change })), [])];
}
