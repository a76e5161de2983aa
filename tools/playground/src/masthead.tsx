import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import icon from '../icon.svg';
import { linkTo } from './link.ts';
import type { State } from './state.ts';

export function Masthead({ state }: { state: State }): VNode {
  const [tried, setTried] = useState<{ state: State; label: string }>();

  async function copy(): Promise<void> {
    const link = linkTo(state);
    if (!link) return setTried({ state, label: 'Too long for a link' });
    try {
      await navigator.clipboard.writeText(link);
      setTried({ state, label: 'Copied' });
    } catch {
      setTried({ state, label: 'Copy the address bar' });
    }
  }

  return (
    <header class="masthead">
      <img src={icon} alt="" width="36" height="36" />
      <h1>
        Kelma <span>playground</span>
      </h1>
      <p>Trees in, correct text out.</p>
      <button type="button" class="button" aria-live="polite" onClick={copy}>
        {tried?.state === state ? tried.label : 'Copy link'}
      </button>
    </header>
  );
}
