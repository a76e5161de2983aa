/** Text without the differences that typing makes: the kind of apostrophe, and of space. */
export function comparable(text: string): string {
  return text.replaceAll('’', "'").replace(/\s+/g, ' ').trim();
}

export function uncapitalised(text: string): string {
  return text.charAt(0).toLowerCase() + text.slice(1);
}

export function hasCapital(text: string): boolean {
  return text !== uncapitalised(text);
}
