import type { DependencyTree } from '../dependency/types.ts';
import { KelmaError } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { LineSplitter } from './lines.ts';
import { parseSentence } from './sentence.ts';

/** A sentence of a file, with the line where it starts: its tree, or what is wrong with it. */
export type ConlluSentence =
  | { readonly line: number; readonly tree: DependencyTree; readonly error?: undefined }
  | { readonly line: number; readonly tree?: undefined; readonly error: KelmaError };

/** Reads CoNLL-U in chunks of any size. It holds one sentence at a time, and a bad one costs only itself. */
export class ConlluReader {
  private readonly splitter = new LineSplitter(LIMITS.lineLength);
  private lines: string[] = [];
  private lineNumber = 0;
  private start = 1;
  private refusal: KelmaError | undefined;

  /** The sentences that this chunk completes. */
  push(chunk: string): ConlluSentence[] {
    return this.read(this.splitter.push(chunk));
  }

  /** The last sentence, if no blank line closed it. */
  end(): ConlluSentence[] {
    return this.read([...this.splitter.end(), '']);
  }

  private read(lines: readonly (string | undefined)[]): ConlluSentence[] {
    const sentences: ConlluSentence[] = [];
    for (const raw of lines) {
      const line = ++this.lineNumber;
      // `trim` also takes off a BOM, at the start of a file or of one joined to it.
      const text = raw?.trim();
      if (text === '') {
        const sentence = this.close();
        if (sentence) sentences.push(sentence);
      } else if (text === undefined) {
        this.refusal ??= new KelmaError(`the line has more than ${LIMITS.lineLength} characters`, { line });
      } else if (this.lines.length > 2 * LIMITS.nodes) {
        this.refusal ??= new KelmaError(`the sentence has more than ${LIMITS.nodes} words`, { line });
      } else if (!this.refusal) this.lines.push(text);
    }
    return sentences;
  }

  private close(): ConlluSentence | undefined {
    const { lines, start: line, refusal } = this;
    this.lines = [];
    this.start = this.lineNumber + 1;
    this.refusal = undefined;
    if (refusal) return { line, error: refusal };
    // Comments that a blank line parts from any word are a file's heading, unless they name a sentence.
    if (lines.every((text) => text.startsWith('#') && !/^#\s*(sent_id|text)\s*=/.test(text))) return undefined;
    try {
      return { line, tree: parseSentence(lines, line) };
    } catch (error) {
      if (error instanceof KelmaError) return { line, error };
      throw error;
    }
  }
}

/** The sentences of a stream of text, each with its tree or its error. */
export async function* readConllu(chunks: AsyncIterable<string> | Iterable<string>): AsyncGenerator<ConlluSentence> {
  const reader = new ConlluReader();
  for await (const chunk of chunks) yield* reader.push(chunk);
  yield* reader.end();
}

/** The trees of a whole text. It throws the first `KelmaError`. */
export function parseConllu(text: string): DependencyTree[] {
  const reader = new ConlluReader();
  return [...reader.push(text), ...reader.end()].map(({ tree, error }) => {
    if (error) throw error;
    return tree;
  });
}
