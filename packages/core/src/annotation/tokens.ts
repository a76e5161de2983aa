import { hasSpace, SPACES, splitEdges, trimmed } from '../conllu/spaces.ts';
import type { ExpressionSplitter } from './expressions.ts';
import { tokensOf, type UdWord } from './ud-word.ts';

const hasSpaces = (word: UdWord): boolean => hasSpace(word.surface) || hasSpace(word.lemma ?? '');

/** Leaves only spaces between tokens, and none inside them but those that UD input came with. */
export function tokenise(words: readonly UdWord[], splitter: ExpressionSplitter): readonly UdWord[] {
  if (words.every((word) => word.space === '' || word.space === ' ') && !words.some(hasSpaces)) return words;
  for (const [i, word] of words.entries()) {
    trim(word, words[i + 1]);
    const previous = words[i - 1];
    if (!previous || word.space === ' ' || trimmed(word.space) === '') continue;
    // *3-*Tage-Reise.
    previous.form += word.space;
    previous.surface += word.space;
    word.space = '';
  }
  return tokensOf(words).flatMap((members) => {
    const isWhole = members.length === 1 && members[0]?.keepsSpaces;
    return !isWhole && members.some(hasSpaces) ? splitToken(members, splitter) : members;
  });
}

/** A user's text may start or end with a space. */
function trim(word: UdWord, next: UdWord | undefined): void {
  const [start, surface, end] = splitEdges(word.surface);
  if (surface === word.surface) return;
  word.space += start;
  word.fused &&= start === '';
  if (next && end) Object.assign(next, { space: end + next.space, fused: false });
  Object.assign(word, { form: trimmed(word.form), surface, lemma: word.lemma && trimmed(word.lemma) });
}

/** *Perto da* becomes the token *perto*, and the multiword token *da* of *de* and *a*. */
function splitToken(members: readonly UdWord[], splitter: ExpressionSplitter): UdWord[] {
  return members.flatMap((member) => {
    const { form, surface, lemma = '' } = member;
    const lastStart = (text: string): number => text.length - (text.split(SPACES).at(-1) as string).length;
    if (!hasSpace(surface) && (hasSpace(form) || !hasSpace(lemma))) return member;
    // Only the last word of an expression contracts with what follows it.
    const contracted = surface.slice(lastStart(surface));
    const last = form.slice(lastStart(form));
    const isContracted = members.length > 1 && contracted !== last;
    member.form = isContracted ? surface.slice(0, lastStart(surface)) + last : surface;
    const words = splitter.split(member);
    if (isContracted) {
      const start = Math.max(
        words.findLastIndex(({ space }) => space !== ''),
        0,
      );
      for (const [i, word] of words.slice(start).entries()) {
        word.surface = i === 0 ? contracted : '';
        word.fused ||= i > 0;
      }
    }
    return words;
  });
}
