import { show } from '@kelma/core/plugin';
import type { Grammar } from '../grammar.ts';
import { type Agreeing, formsOf, pronominal, readAgreeing } from '../reading/agreeing.ts';
import { comparable, uncapitalised } from '../reading/samples.ts';
import { addText, type Group, groupError, type Placeholder, type Token } from '../syntax/tokens.ts';
import { hasNoun, isCount, readNounGroup } from './noun-group.ts';
import type { AgreeingPart, Message, Part } from './parts.ts';
import { Referents } from './referents.ts';
import { cannedWord, FixedWords, type Gap, gapOf, liveWord, splitGaps } from './text.ts';

const SENTENCE_END = /[.!?…\n]\P{L}*$/u;
const SENTENCE_BREAK = /[.!?…](?:\s|$)|\n/;
const OPENING_MARKS = /[("“„«‘]$/;
/** *De*, *d'*, *ta'*. */
const LAST_WORD = /(?<![\p{L}\d&-])\p{L}{1,20}['’-]?$/u;

const hasCapital = (text: string): boolean => text !== uncapitalised(text);
const wordsIn = ({ content }: Group): string => comparable(content.map(({ source }) => source).join(''));

/** Words whose noun may come later in the message. */
interface Waiting {
  readonly group: Group;
  readonly part: AgreeingPart & { slots: number[] };
  readonly sentence: number;
}

class Compiler {
  private readonly grammar: Grammar;
  private readonly parts: Part[] = [];
  private readonly referents = new Referents();
  private readonly waiting: Waiting[] = [];
  /** The text since the last part. */
  private text = '';
  private sentence = 0;
  private count: Placeholder | undefined;

  constructor(grammar: Grammar) {
    this.grammar = grammar;
  }

  compile(tokens: readonly Token[]): Omit<Message, 'apostrophe'> {
    for (const token of this.withAdaptingWordsAsText(tokens)) {
      if (token.type === 'literal') {
        this.text += token.source;
        if (SENTENCE_BREAK.test(token.source)) this.sentence++;
      } else if (token.type !== 'group') {
        if (token.type === 'placeholder' && isCount(token)) this.count ??= token;
        const gap = this.endText();
        this.parts.push({ type: 'value', token, gap });
      } else if (hasNoun(token)) this.nounGroup(token);
      else this.agreeingGroup(token);
    }
    const end = this.addText(this.text);
    for (const { group, part, sentence } of this.waiting) {
      part.slots.push(...this.referents.of(group, sentence, this.count));
    }
    return { parts: this.parts, slots: this.referents.slots, end };
  }

  /** The brackets of `[[de]] {{name}}` only say that the message has grammar. */
  private withAdaptingWordsAsText(tokens: readonly Token[]): Token[] {
    const result: Token[] = [];
    for (const [i, token] of tokens.entries()) {
      const [next, afterNext] = tokens.slice(i + 1, i + 3);
      const isGap = next?.type === 'literal' && splitGaps(next.source)[1].replace(OPENING_MARKS, '') === '';
      const value = isGap ? afterNext : next;
      const word = token.type === 'group' && token.notes.length + token.references.length === 0 ? wordsIn(token) : '';
      const isAdapting = value && value.type !== 'literal' && this.grammar.adapting.has(uncapitalised(word));
      // In *[[le]] [[…]]* it could be a pronoun.
      if (isAdapting && value.type !== 'group') addText(result, word);
      else if (token.type === 'literal') addText(result, token.source);
      else result.push(token);
    }
    return result;
  }

  /** Adds a text as one part, and returns the gap that it ends with. */
  private addText(text: string, upos?: 'PUNCT'): string {
    const [leading, middle, trailing] = splitGaps(text);
    const words = new FixedWords([cannedWord(middle, upos)]);
    if (middle !== '') this.parts.push({ type: 'text', gap: gapOf(leading), words });
    return trailing;
  }

  /** Ends the text before a value or group, and returns the gap between them. Its last word may suit what follows. */
  private endText(): Gap {
    const { text } = this;
    this.text = '';
    const [leading, middle, trailing] = splitGaps(text);
    const [mark = ''] = OPENING_MARKS.exec(middle) ?? [];
    const [, words, beforeMark] = splitGaps(middle.slice(0, middle.length - mark.length));
    const [last = ''] = LAST_WORD.exec(words.slice(-25)) ?? [];
    const rest = words.slice(0, words.length - last.length);
    // *Plan A* has no article.
    const capital = hasCapital(last) && this.opensSentence(rest);
    const adapting = this.grammar.adapting.get(comparable(capital ? uncapitalised(last) : last));
    const isElided = /['’-]$/.test(last);
    const gapAfter = mark ? beforeMark : trailing;
    if (!adapting || (!isElided && gapOf(gapAfter).tight === gapAfter)) return gapOf(this.addText(text));

    const gap = gapOf(this.addText(leading + rest));
    this.parts.push({ type: 'text', gap, capital, words: new FixedWords([liveWord(adapting)]) });
    const spaced = gapOf(gapAfter).tight === gapAfter ? ` ${gapAfter}` : gapAfter;
    return gapOf(mark ? this.addText(spaced + mark + trailing, 'PUNCT') : spaced);
  }

  private opensSentence(textBefore: string): boolean {
    const [, middle] = splitGaps(textBefore);
    return SENTENCE_END.test(middle.slice(-20)) || (this.parts.length === 0 && !/[\p{L}\d]/u.test(middle));
  }

  /** The preposition that the text ends with, which governs the brackets as if it were inside them. */
  private lastPreposition(): string {
    const [, word = ''] = /(?<![\p{L}\d'’&-])(\p{L}{1,20}['’]?) +$/u.exec(this.text.slice(-40)) ?? [];
    return this.grammar.prepositions.has(comparable(uncapitalised(word))) ? word : '';
  }

  private takeFromText(preposition: string): void {
    if (preposition) this.text = this.text.trimEnd().slice(0, -preposition.length);
  }

  private nounGroup(group: Group): void {
    const notes = group.notes.filter((note) => note.toLowerCase() !== 'lowercase');
    const own = readNounGroupAfter(this.grammar, group, notes, this.lastPreposition());
    this.takeFromText(own.preposition);
    const { slot, open, close, before } = own;
    const opensMessage = this.parts.length === 0 && !SENTENCE_END.test(this.text.slice(-20));
    const isValueFirst = before === '' && typeof slot.noun !== 'string' && notes.length === group.notes.length;
    const opensSentence =
      (isValueFirst || (slot.frame.fields.spell && !/^\p{L}/u.test(before))) && this.opensSentence(this.text);
    const capital = opensSentence ? !opensMessage || 'unlessNested' : hasCapital(before);
    const gap = this.endText();
    this.parts.push({ type: 'noun', slot: this.referents.add(slot, this.sentence), open, close, gap, capital });
  }

  private agreeingGroup(group: Group): void {
    const { grammar } = this;
    const words = wordsIn(group);
    const preposition = this.lastPreposition();
    const governed =
      preposition && readAgreeing(grammar, comparable(`${uncapitalised(preposition)} ${words}`), group, []);
    const agreeing = governed || readAgreeing(grammar, uncapitalised(words), group, group.notes);
    if (!agreeing) throw groupError(group, this.whyUnread(group));
    if (governed) this.takeFromText(preposition);
    const previous = this.text.trim() === '' ? this.parts.at(-1) : undefined;
    if (agreeing.kind === 'adjective' && group.notes.length === 0) this.checkAdjective(group, agreeing, previous);

    // A verb agrees with the pronoun before it, not with its noun: one user, but *they are*.
    const followsPronoun =
      agreeing.kind === 'verb' && previous?.type === 'agreeing' && previous.agreeing.kind === 'subject';
    const part: Waiting['part'] = {
      type: 'agreeing',
      agreeing: followsPronoun
        ? { kind: 'verb', excerpt: (referent) => agreeing.excerpt(pronominal(referent)) }
        : agreeing,
      slots: [],
      forms: new Map(),
      gap: this.endText(),
      capital: hasCapital(governed ? preposition : words),
    };
    this.parts.push(part);
    this.waiting.push({ group, part, sentence: this.sentence });
  }

  /** Any unknown word could be an adjective, so a verb without its dictionary form must be caught. */
  private checkAdjective(group: Group, adjective: Agreeing, previous: Part | undefined): void {
    const advice = 'if it is a verb, give its dictionary form after a bar';
    if (new Set(formsOf(this.grammar, adjective)).size === 1) {
      throw groupError(group, `as an adjective this word never changes here, and needs no brackets; ${advice}`);
    }
    if (previous?.type === 'noun' || (previous?.type === 'agreeing' && previous.agreeing.kind === 'subject')) {
      throw groupError(group, `${advice}; if it is an adjective, repeat it there or put it in its noun's brackets`);
    }
  }

  private whyUnread({ notes }: Group): string {
    const { name } = this.grammar.language;
    return notes.length > 0
      ? `these words are no form of ${notes.map(show).join(' or ')} in ${name}: write them as for one masculine noun`
      : `Kelma can't tell what these ${name} words are: give a verb's dictionary form after a bar, and keep words that never change outside the brackets`;
  }
}

/** Reads a noun's brackets with the preposition before them, unless they have their own: *de* [[chez le …]]. */
function readNounGroupAfter(grammar: Grammar, group: Group, notes: readonly string[], preposition: string) {
  try {
    return { ...readNounGroup(grammar, group, notes, preposition), preposition };
  } catch (error) {
    if (!preposition) throw error;
    return { ...readNounGroup(grammar, group, notes), preposition: '' };
  }
}

/** Compiles a message's tokens for a language. Throws a `KelmaError` that names the brackets and the cause. */
export function compile(tokens: readonly Token[], grammar: Grammar): Message {
  const source = tokens.map((token) => (token.type === 'literal' || token.type === 'group' ? token.source : ''));
  return { ...new Compiler(grammar).compile(tokens), apostrophe: /\p{L}(['’])/u.exec(source.join(' '))?.[1] };
}
