import { wordsFrom } from '../ordering/chain.ts';
import { toText, written } from '../output/text.ts';
import { isVerb } from '../syntax/roles.ts';
import type { Word } from '../tree/word.ts';
import type { DependencyTree, DependencyWord, MultiwordToken } from './types.ts';

/** Realised words as a UD tree in their order, with forms, spacing and multiword tokens. */
export function exportTree(first: Word | undefined, comments: readonly string[] = []): DependencyTree {
  const said = wordsFrom(first).filter((word) => word.form !== '');
  const ids = new Map(said.map((word, i) => [word, i + 1]));
  const arcs = arcsOf(said, ids);
  const words: DependencyWord[] = [];
  const multiwords: MultiwordToken[] = [];
  for (let start = 0, end = 1; start < said.length; start = end++) {
    while (said[end]?.fused) end++;
    const token = said.slice(start, end);
    const misc = said[end]?.space === '' ? 'SpaceAfter=No' : undefined;
    if (token.length > 1) multiwords.push({ first: start + 1, last: end, form: token.map(written).join(''), misc });
    for (const word of token) {
      const { head, deprel } = arcs.get(word) as Arc;
      const { source } = word;
      words.push({
        id: words.length + 1,
        form: token.length > 1 ? word.form : written(word) || word.form,
        lemma: source ? (source.lemma ?? source.form) : word.lemma || word.form,
        upos: word.upos,
        xpos: word.xpos,
        feats: word.features(),
        head: (head && ids.get(head)) ?? 0,
        deprel: head ? deprel : 'root',
        misc: [...keptMisc(source), ...(token.length === 1 && misc ? [misc] : [])].join('|') || undefined,
      });
    }
  }
  const kept = comments.filter((comment) => !/^text\s*=/.test(comment));
  return { type: 'ud', comments: [...kept, `text = ${toText(first)}`], words, multiwords };
}

/** A word's own notes stay with it. Its spacing is made anew. */
function keptMisc(source: DependencyWord | undefined): string[] {
  return source?.misc?.split('|').filter((note) => !/^Spaces?(After|Before)=/.test(note)) ?? [];
}

interface Arc {
  head: Word | undefined;
  deprel: string;
}

function arcsOf(said: readonly Word[], ids: ReadonlyMap<Word, number>): Map<Word, Arc> {
  const arcs = new Map<Word, Arc>(
    said.map((word) => [word, { head: word.head, deprel: word.source?.deprel ?? word.rel }]),
  );
  // A word that is not said, such as an absent copula, leaves its place to its predicate or first dependent.
  const heirs = new Map<Word, Word>();
  for (const word of said) {
    const { head } = word;
    if (!head || (ids.has(head) && !isCopula(head, word))) continue;
    if (!heirs.has(head) || word.base === 'xcomp') heirs.set(head, word);
  }
  const heirOf = (word: Word | undefined): Word | undefined => {
    if (!word) return undefined;
    const heir = heirs.get(word);
    return heir ? heirOf(heir) : ids.has(word) ? word : heirOf(word.head);
  };
  for (const [word, arc] of arcs) {
    if (heirs.has(word)) {
      Object.assign(arc, { head: heirOf(word), deprel: 'cop' });
      continue;
    }
    let place = word;
    while (place.head && heirs.get(place.head) === place) place = place.head;
    arc.head = heirOf(place.head);
    if (place !== word) arc.deprel = place.rel;
  }
  return arcs;
}

/** In the tree of a phrase, a copula heads its clause as an `AUX`. In UD its predicate does. */
function isCopula(verb: Word, predicate: Word): boolean {
  if (verb.source || verb.upos !== 'AUX' || predicate.base !== 'xcomp') return false;
  return !isVerb(predicate);
}
