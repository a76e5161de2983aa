import type { Part } from './parts.ts';

const ENTITIES: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
};

/** Text that stays text in an element or a quoted attribute. */
export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => ENTITIES[character] as string);
}

/** Parts as HTML, with `<a>` outside `<em>`. */
export function toHtml(parts: readonly Part[]): string {
  let html = '';
  let link: string | undefined;
  let emphasis = false;
  for (const part of [...parts, { value: '' } as Part]) {
    const isNewLink = part.link !== link;
    if (emphasis && (isNewLink || !part.emphasis)) html += '</em>';
    if (isNewLink && link !== undefined) html += '</a>';
    if (isNewLink && part.link !== undefined) html += `<a href="${escapeHtml(part.link)}">`;
    if (part.emphasis && (isNewLink || !emphasis)) html += '<em>';
    html += escapeHtml(part.value);
    link = part.link;
    emphasis = part.emphasis === true;
  }
  return html;
}
