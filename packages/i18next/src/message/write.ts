import { capitalised, hasOwnCapitals, type Word, written } from '@kelma/core/plugin';
import type { Grammar } from '../grammar.ts';
import { adjectivesOf } from '../reading/frames.ts';
import type { Gap } from './gaps.ts';
import type { NounSlot } from './noun-slot.ts';
import type { Message, Part } from './parts.ts';
import type { Scope } from './scope.ts';

/** The words of one part of a message. */
export interface Said {
  readonly words: readonly Word[];
  /** They hold nothing from a value that needs escaping. */
  readonly isTrusted: boolean;
}

const NO_SPAN: readonly Word[] = [];

const FUNCTION_WORD = /^[\p{L} -]*['’]?$/u;

/** *L'* is the language's word, not the value's, so its apostrophe is not escaped. */
function isFunctionWord(word: Word): boolean {
  const { upos } = word;
  const isClosedClass = upos === 'DET' || upos === 'ADP' || upos === 'PRON' || upos === 'PART' || upos === 'CCONJ';
  return isClosedClass && !word.canned && FUNCTION_WORD.test(written(word));
}

/** The first and last of the words that the noun itself gave, for tags to go round. */
function spanOfNoun(words: readonly Word[], { frame }: NounSlot): (Word | undefined)[] {
  const isOfFrame = (word: Word): boolean =>
    isFunctionWord(word) || word.numeral !== undefined || adjectivesOf(frame).includes(word.lemma);
  const shown = words.filter((word) => !word.silent && written(word) !== '');
  const own = shown.filter((word) => !isOfFrame(word));
  return [own[0] ?? shown[0], own.at(-1) ?? shown.at(-1)];
}

function takesCapital({ capital }: Part, word: Word, scope: Scope): boolean {
  if (!capital || (capital === 'unlessNested' && scope.isNested)) return false;
  return !word.canned && word.upos !== 'PROPN' && !hasOwnCapitals(word);
}

const before = (word: Word, gap: Gap): string => (word.space === '' ? gap.tight : gap.text);

function writePart(part: Part, { words, isTrusted }: Said, message: Message, grammar: Grammar, scope: Scope): string {
  const { apostrophe, slots } = message;
  const tagged = part.type === 'noun' && (part.open || part.close) ? part : undefined;
  const [first, last] = tagged ? spanOfNoun(words, slots[tagged.slot] as NounSlot) : NO_SPAN;
  let { innerGap } = part;
  let text = '';
  for (const word of words) {
    let piece = written(word);
    if (word.silent || piece === '') continue;
    if (text === '') {
      text = before(word, part.gap);
      if (takesCapital(part, word, scope)) piece = (grammar.language.orthography.capitalise ?? capitalised)(piece);
    } else {
      text += innerGap ? before(word, innerGap) : word.space;
      innerGap = undefined;
    }
    if (!word.canned && (part.type !== 'noun' || isFunctionWord(word))) {
      if (apostrophe) piece = piece.replace(apostrophe === "'" ? '’' : "'", apostrophe);
    } else if (!isTrusted) piece = scope.escape(piece);
    if (word === first) text += tagged?.open;
    text += word === last ? piece + tagged?.close : piece;
  }
  // An empty value keeps its spaces, as in i18next; a copula that the language leaves unsaid does not.
  if (text === '') text = part.type === 'value' ? part.gap.text : part.gap.tight;
  return innerGap ? text + innerGap.tight : text;
}

/** Joins the spelt words of a message with the spaces and tags that it has between them, and escapes the values. */
export function write(message: Message, said: readonly Said[], grammar: Grammar, scope: Scope): string {
  const { parts } = message;
  let text = '';
  for (let i = 0; i < parts.length; i++) text += writePart(parts[i] as Part, said[i] as Said, message, grammar, scope);
  return text + message.end;
}
