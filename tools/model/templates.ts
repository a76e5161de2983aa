// The features of the linear model. Each line is one: attributes of a word, then `|`, then attributes of the other.
// `npm run features` turns them into code. A model means nothing under other templates than it was trained with.

import type { Part } from '@kelma/core/model';

/** A dependent, and its head: does it come first? */
const SIDE = `
  rel headUpos
  slot
  slot rank
  slot size
  slot marks
  slot lemma
  slot headRel
  slot headClause sentenceEnd
  base upos headTag
  base tag headUpos headRel
  base lemma
  base lemma headUpos
  base lemma headTag
  base lemma headRel
  base lemma headKids
  base lemma kids
  base lemma marker
  base lemma determiner
  base lemma child
  base lemma headLemma
  base lemma headMarks
  base lemma headSubject
  base lemma headMarker
  base ending upos
  base class headUpos
  base headLemma
  base headLemma upos
  base headLemma size
  base headLemma marker
  base headLemma headMarks
  base headLemma headKids
  base marker
  base marker tag
  base marker headRel
  base marker size
  base marker marks
  base marker headMarks
  base marker determiner upos
  base marker shape
  base marker child
  base size headUpos
  base size headSubject headRel
  base kids headUpos
  base headKids
  base headKids upos
  base marks headMarks
  base marks headRel upos
  base tag headMarker headRel
  base tag sentenceEnd headRel
  base first
  base first sentenceEnd
  base firstTag lastTag
  base last
  base xpos | xpos
  base shape upos | shape upos
  base shape | lemma
  base upos number | number upos
  base upos | determiner upos
  base headParent headRel
  rel headTag headRel
  base headCommas headRel
  base headCommas opening closing
  base headCommas marker
  base headCommas lemma
  base opening closing
  base headFrame headRel
  base headFrame lemma
  base headFrame marker
  base headFrame ending
  base rivals marker
  base rivals headCommas
  base headClass headClosing
  base frame tag
  base marker subjectLemma headPronoun
  base lemma headAuxiliary
  base shape ending | shape`;

/** Two dependents: does the one come before the other? It is asked both ways, so no line needs its mirror image. */
const PAIR = `
  rel | rel
  slot | slot
  slot rank | slot rank
  base headUpos headRel | base
  base headClause sentenceEnd | base
  base tag | base tag
  base size | base size
  base marker | base marker
  base lemma | base
  base lemma | base lemma
  base lemma | base tag
  base lemma | base marker
  base marker headLemma | base
  base headLemma | base
  base marks | base lin
  base lin lemma | base marker
  base class | base class
  base ending | base
  base first | base
  base kids | base
  base headKids | base
  base shape | base shape
  base xpos | base xpos
  base lemma headClosing | base
  base headFrame headClosing headRel | base
  base headMarker headClosing | base
  base headAuxiliary headPronoun | base
  base headClass headRel | base
  base class headCommas | base
  base lemma rivals | base tag
  base shape number | base shape number
  base child | base`;

/** The same, where both follow the head. */
const LATE_PAIR = `
  slot | slot
  base size | base size
  base marker | base marker
  base lemma | base
  base | base lemma`;

/** Two neighbours, or one and the edge of the line. */
const SEAM = `
  last | first
  last | firstTag
  lastTag | first
  lastTag base | firstTag base
  last base | base
  base | first base
  base lemma | base lemma
  base lemma | base tag
  base tag | base lemma
  base lemma | base marker
  base marks | base lin lemma
  base lin lemma | base marks
  slot rank | slot rank
  base closing | base opening
  base size | base lemma rivals
  base lemma rivals | base tag`;

/** The same, with their side of the head. */
const SIDED_SEAM = `
  rel | rel
  slot | slot
  base headUpos headRel | base
  base size | base size
  base marker | base lemma
  base lemma | base
  base | base lemma
  base headCommas | base
  base headFrame | base`;

/** Two neighbours, with the relation of the word before them. */
const TRIPLE = `
  base | base
  base tag | base tag
  base headRel | base`;

/** By the part of an order's score, as `Part` numbers them. */
export const TEMPLATES: Readonly<Record<keyof typeof Part, string>> = {
  side: SIDE,
  pair: PAIR,
  latePair: LATE_PAIR,
  seam: SEAM,
  sidedSeam: SIDED_SEAM,
  triple: TRIPLE,
};
