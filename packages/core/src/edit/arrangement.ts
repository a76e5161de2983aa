import type { BaseRelation } from '../tree/tags.ts';
import { subtree, type Word } from '../tree/word.ts';
import type { Baseline } from './baseline.ts';
import { type Draft, isAuxiliary } from './draft.ts';
import { isStop, repunctuate } from './punctuation.ts';

/** A new word would rather stand on the wrong side of several others than of one of these. */
const CORE: ReadonlySet<BaseRelation> = new Set(['nsubj', 'expl', 'aux', 'cop', 'det', 'case', 'mark', 'cc', 'conj']);

const hostOf = (word: Word): Word | undefined => word.host ?? word.head;

/** The word of `host`'s line that a word belongs to. */
function branchIn(host: Word, word: Word): Word | undefined {
  let branch: Word | undefined = word;
  while (branch && branch !== host && hostOf(branch) !== host) branch = hostOf(branch);
  return branch;
}

/** The words of an edited tree in order: old ones as they stood, new and moved ones where the rules want them. */
export function arrange(draft: Draft, baseline: Baseline): Word[] {
  const all = subtree(draft.root);
  const said = new Set(saidWords(draft.root));
  const kept = draft.given.filter((word) => said.has(word));
  if (kept.length === said.size && draft.loose.size + draft.unplaced.size === 0) return kept;
  baseline.order();
  draft.pipeline.ordering(draft.root);
  const arrangement = new Arrangement(draft, baseline, kept);
  for (const host of all) if (host.line && said.has(host)) arrangement.complete(host, said);
  for (const word of all) word.line = undefined;
  return repunctuate(arrangement.words, kept);
}

function saidWords(word: Word): Word[] {
  return word.silent ? [] : [word, ...word.dependents.flatMap(saidWords)];
}

interface Placing {
  /** The head of the phrase to place. */
  readonly top: Word;
  readonly host: Word;
  /** The words whose places count. */
  readonly guides: ReadonlySet<Word>;
  readonly anchor: Word;
}

class Arrangement {
  words: Word[];
  private readonly draft: Draft;
  private readonly baseline: Baseline;
  private readonly old: ReadonlySet<Word>;

  constructor(draft: Draft, baseline: Baseline, kept: Word[]) {
    this.draft = draft;
    this.baseline = baseline;
    this.words = kept;
    this.old = new Set(kept);
  }

  /** Places the new and moved words of one line. */
  complete(host: Word, said: ReadonlySet<Word>): void {
    if (!this.old.has(host)) return;
    const line = (host.line as Word[]).filter((word) => said.has(word));
    // Quel *est* le but ? A verb that stands where the rules would not have it stays there, and its helpers join it.
    const stray = line.find((word) => isAuxiliary(word) && this.old.has(word) && this.isOnOtherSide(host, word));
    const moving = new Set(line.filter((word) => word !== host && word !== stray && this.moves(word)));
    const staying = line.filter((word) => word !== host && !moving.has(word));
    const hostMoves = !stray && this.draft.loose.has(host) && staying.some((word) => this.haveSwapped(host, word));
    if (moving.size === 0 && !hostMoves) return;

    const phrases = new Map([...moving].map((word) => [word, this.phraseOf(word, said)]));
    const lifted = new Set([...phrases.values()].flat());
    this.words = this.words.filter((word) => !lifted.has(word));
    const guides = new Set([host, ...staying.filter((word) => this.isGuide(host, word))]);
    if (hostMoves) {
      // A new finite verb takes the place of the one that leaves it.
      const heir = [...moving].find((word) => isAuxiliary(word) && word.VerbForm === 'Fin');
      guides.delete(host);
      if (heir) this.insert(phrases.get(heir) as Word[], { top: heir, host, guides, anchor: host });
      if (heir) phrases.delete(heir);
      this.insert([host], { top: host, host, guides: guides.add(heir ?? host), anchor: host });
      guides.add(host);
    }
    const helpers = new Set(stray && [stray]);
    for (const [top, phrase] of phrases) {
      const joinsVerb = isAuxiliary(top) || top.Polarity === 'Neg';
      const verb = joinsVerb ? line.find((word) => isAuxiliary(word) && guides.has(word)) : undefined;
      const own = stray && joinsVerb ? helpers : guides;
      this.insert(phrase, { top, host, guides: own, anchor: own === helpers ? (stray as Word) : (verb ?? host) });
      own.add(top);
    }
  }

  private isOnOtherSide(host: Word, word: Word): boolean {
    return this.precedes(this.before(host), this.before(word)) === word.position > host.position;
  }

  private before(word: Word): Word | undefined {
    return this.baseline.of(this.draft, word)?.word;
  }

  private moves(word: Word): boolean {
    const before = this.before(word);
    if (!before || !this.old.has(word) || this.draft.unplaced.has(word)) return true;
    return this.draft.loose.has(word) && (before.slot?.name !== word.slot?.name || before.rel !== word.rel);
  }

  /** Whether the rules put a dependent before its host; nothing if it is not in that line. */
  private precedes(host: Word | undefined, word: Word | undefined): boolean | undefined {
    const index = word && host?.line?.indexOf(word);
    return index === undefined || index < 0 ? undefined : index < (host?.line?.indexOf(host) as number);
  }

  private haveSwapped(host: Word, word: Word): boolean {
    return this.precedes(this.before(host), this.before(word)) === !this.precedes(host, word);
  }

  /** A word that stands where the rules would not have put it says nothing about where others go. */
  private isGuide(host: Word, word: Word): boolean {
    const [head, self] = [this.before(host), this.before(word)];
    const line = head?.line ?? [];
    const index = line.indexOf(self as Word);
    if (!self || index < 0 || word.upos === 'PUNCT') return false;
    const landmarks = CORE.has(word.base) ? [head] : [head, head?.find('nsubj')];
    return landmarks.every(
      (each) => !each || each.silent || index < line.indexOf(each) === self.position < each.position,
    );
  }

  /** A word and all in its line: in the order of the text if it has one, or else in that of the rules. */
  private phraseOf(top: Word, said: ReadonlySet<Word>): Word[] {
    if (!top.line) return [top];
    if (this.old.has(top)) return this.words.filter((word) => branchIn(top, word));
    return top.line.flatMap((word) => (word === top ? word : said.has(word) ? this.phraseOf(word, said) : []));
  }

  /** Puts a phrase between two others of its line: where it breaks the rules' order least, and then nearest the anchor. */
  private insert(phrase: readonly Word[], { top, host, guides, anchor }: Placing): void {
    const ranks = new Map((host.line as Word[]).map((word, i) => [word, i]));
    const rank = ranks.get(top) as number;
    const home = this.words.indexOf(anchor);
    if (top === host) this.words.splice(home, 1);
    const { words } = this;
    const branches = words.map((word) => branchIn(host, word));
    // A preposition opens its whole phrase, quotation marks and all, and a question mark closes it.
    const opens = top.base === 'case' && rank < (ranks.get(host) as number);
    const target = opens ? 0 : isStop(top) ? words.length : home + (top === host ? 0 : 0.5);
    let best = { gap: home, cost: Number.POSITIVE_INFINITY };
    let breaches = 0;
    for (let gap = 0; gap <= words.length; gap++) {
      const word = words[gap];
      const isOpen =
        (branches[gap - 1] !== branches[gap] && !(opens && word?.lemma === ',')) || (top === host && gap === home);
      const cost = breaches * (words.length + 1) + Math.abs(gap - target);
      if (isOpen && cost < best.cost) best = { gap, cost };
      if (!word || !guides.has(word) || (opens && word.base === 'advmod')) continue;
      const weight = word === host ? 20 : CORE.has(word.base) ? 4 : 1;
      breaches += (ranks.get(word) as number) < rank ? -weight : weight;
    }
    let { gap } = best;
    // A full stop that hangs from the phrase before still closes the whole.
    while (gap > home + 1 && isStop(words[gap - 1] as Word)) gap--;
    this.words = [...words.slice(0, gap), ...phrase, ...words.slice(gap)];
  }
}
