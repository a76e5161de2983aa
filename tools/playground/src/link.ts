import { type State, writeState } from './state.ts';

/** Firefox refuses an address of more than 2²⁰ characters. */
const LONGEST = 1_000_000;

/** The address of a state, unless it is too long for one. */
export function linkTo(state: State): string | undefined {
  const fragment = writeState(state);
  return fragment.length > LONGEST ? undefined : location.href.replace(/(#.*)?$/, () => fragment && `#${fragment}`);
}
