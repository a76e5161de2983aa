import { KelmaError } from '@kelma/core';
import type { ComponentChildren, VNode } from 'preact';

export function Note({ children }: { children: ComponentChildren }): VNode {
  return <p class="note">{children}</p>;
}

/** An error that has no place in an editor, such as a file that failed to load. */
export function Failure({ error }: { error: Error }): VNode {
  return (
    <p class="fault" role="alert">
      {error instanceof KelmaError
        ? error.message
        : `Something failed. Reloading the page may help. (${error.message})`}
    </p>
  );
}
