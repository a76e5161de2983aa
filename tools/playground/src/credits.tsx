import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Failure } from './ui/messages.tsx';
import { useAsync } from './use-async.ts';

function Notices(): VNode {
  const { value = '', error } = useAsync(async () => (await import('./language-notices.ts')).html);
  if (error) return <Failure error={error} />;
  // The HTML is from this repository's own files, read when the page is built.
  return <div class="notices" dangerouslySetInnerHTML={{ __html: value }} />;
}

export function Credits(): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <footer>
      <p>
        Everything runs in your browser. Kelma's code is under the MIT licence; its lexicons and models are adapted from
        public data. The vocabulary of the examples is model-labelled.
      </p>
      <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>Sources and licences</summary>
        {import.meta.env.PROD && (
          <p>
            <a href="licences.txt">The licences of the page's libraries and fonts</a>
          </p>
        )}
        {isOpen && <Notices />}
      </details>
    </footer>
  );
}
