import { useCallback, useEffect, useState } from 'preact/hooks';
import { linkTo } from './link.ts';
import { readState, type State, type Update } from './state.ts';

/** Safari refuses more than 100 changes of address in 30 seconds. */
const PAUSE = 350;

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
