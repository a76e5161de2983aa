import { marked } from 'marked';

const NOTICES = import.meta.glob<string>('../../../languages/*/NOTICE.md', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** Each language's credits, under its package's name. */
export const html: string = Object.entries(NOTICES)
  .map(([path, notice]) =>
    notice.replace(/^#/gm, '##').replace(/^## .*/, `## @kelma/${path.split('/').at(-2)?.toLowerCase()}`),
  )
  .map((notice) => marked(notice, { async: false }))
  .join('');
