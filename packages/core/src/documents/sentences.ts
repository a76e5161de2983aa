import { singleLine } from '../characters.ts';
import { lower } from '../lowering/lower.ts';
import { isClausal } from '../lowering/relations.ts';
import { chainWords, wordsFrom } from '../ordering/chain.ts';
import { capitalised } from '../orthography/capitals.ts';
import type { Phrase } from '../phrase/types.ts';
import type { Pipeline } from '../pipeline.ts';
import type { Tracer } from '../trace.ts';
import { Word } from '../tree/word.ts';
import type { Inline, Sentence } from './types.ts';

/** Where a phrase stands, which decides whether it gets a capital and a final mark. */
export type Setting = 'prose' | 'item' | 'title';

type End = NonNullable<Sentence['end']>;

const MARKS = { period: '.', question: '?', exclamation: '!', colon: ':' } as const;

/** Canned text that ends its own sentence: *Stop!*, *as follows:*, *he said "no."* */
const ENDED = /[.!?…:]["'”’»)]?$/;

/** Canned text that stands against the word before. */
const CLOSES = /^[,.;:!?)\]](?!\d)/;

/** A first word in small letters, unlike *iPhone* or *example.org*. */
const startsPlainly = (text: string): boolean => /^\p{Ll}[\p{Ll}\d'’-]*[,.;:!?]*(?:\s|$)/u.test(text);

export function phraseOf(inline: Inline): Phrase {
  return typeof inline === 'string' ? { type: 'text', value: inline } : inline;
}

/** Realises one sentence of a valid document, and returns the first of its words. */
export function realiseSentence(
  pipeline: Pipeline,
  node: Phrase | Sentence,
  setting: Setting,
  tracer?: Tracer,
): Word | undefined {
  const isAsked = node.type === 'sentence';
  const phrases = isAsked ? node.items.map(phraseOf) : [node];
  const isSentence = isAsked || (setting === 'item' ? isClausal(node) : node.type !== 'text');
  const roots = phrases.map((phrase) => lower(phrase, pipeline));
  for (const root of roots) tracer?.noteTree('lowering', 'content words', root);

  const own = ownEnd(phrases, roots);
  const usual = setting === 'title' && own === 'period' ? 'none' : own;
  const end = isSentence ? ((isAsked ? node.end : undefined) ?? usual) : 'none';
  let hasMark = false;
  for (const root of roots) {
    const mark = markOf(root);
    hasMark = mark !== undefined && root === roots.at(-1) && end !== 'none' && mark.lemma === MARKS[end];
    if (!hasMark) mark?.detach();
  }

  let first: Word | undefined;
  if (roots.length === 1 && (hasMark || end === 'none')) first = pipeline.words(roots[0] as Word, tracer);
  else {
    const chains = roots.map((root) => wordsFrom(pipeline.words(root, tracer)));
    const last = chains.findLast((words) => words.length > 0)?.at(-1);
    if (last && !hasMark && end !== 'none' && !(last.canned && ENDED.test(last.form.trimEnd()))) {
      chains.push(wordsFrom(pipeline.words(finalMark(end), tracer)));
    }
    first = juxtapose(chains);
  }
  tidyCannedText(first);
  if (isAsked && node.capital === false) return pipeline.orthography(first, false, tracer);
  first = pipeline.orthography(first, isSentence, tracer);
  // Canned text gets a capital only if it starts an explicit `sentence` node.
  if (isAsked && first?.canned && startsPlainly(first.form)) {
    first.form = (pipeline.language.orthography.capitalise ?? capitalised)(first.form);
  }
  return first;
}

function markOf(root: Word): Word | undefined {
  const last = root.dependents.at(-1);
  return last?.request?.type === 'end' ? last : undefined;
}

/**
 * The final mark that the phrases would have alone: that of the first question or exclamation, or else that of the last
 * phrase.
 */
function ownEnd(phrases: readonly Phrase[], roots: readonly Word[]): End {
  for (const root of roots) {
    const request = markOf(root)?.request;
    if (request?.type === 'end' && request.mark !== 'period') return request.mark;
  }
  const last = phrases.at(-1);
  return last && isClausal(last) && !markOf(roots.at(-1) as Word) ? 'none' : 'period';
}

function finalMark(end: keyof typeof MARKS): Word {
  const mark = new Word(MARKS[end], 'PUNCT', 'punct');
  if (end !== 'colon') mark.request = { type: 'end', mark: end };
  return mark;
}

/** Joins several chains into one, and their trees into one, by attaching the others to the first. */
function juxtapose(chains: readonly (readonly Word[])[]): Word | undefined {
  let root: Word | undefined;
  for (const [first] of chains) {
    let top = first;
    while (top?.head) top = top.head;
    if (top && root) root.attach(top, top.rel === 'punct' ? 'punct' : 'parataxis');
    root ??= top;
  }
  return chainWords(chains.flat());
}

/** Only the document's own nodes make lines, and a comma that was typed needs no space before it. */
function tidyCannedText(first: Word | undefined): void {
  for (let word = first; word; word = word.next) {
    if (!word.canned) continue;
    word.form = singleLine(word.form).replace(/^ +|(?<! ) +$/g, '');
    if (CLOSES.test(word.form)) word.space = '';
  }
}
