import { addPreposition, type PrepositionRequest, type SyntaxRules, type Word } from '@kelma/core/plugin';
import { governedCase } from '../lexicon/prepositions.ts';
import { addArticle } from './words.ts';

// Ins Haus, where *in* alone is im Haus.
function motion({ lemma, head }: Word, request: PrepositionRequest): void {
  if (!request.motion || !head || head.request?.type === 'clause') return;
  head.Class = 'direction';
  if (governedCase(lemma) === 'two-way' && head.all('case').length === 1) head.Case ??= 'Acc';
}

// *Am* 3. Mai, *seit dem* 3. Mai, *bis zum* 3. Mai; but um 14:30.
function date(preposition: Word): void {
  const { head, lemma } = preposition;
  if (!head?.canned || head.upos !== 'PROPN') return;
  head.Class = 'time';
  if (/^\d+$|^\d+(?::| Uhr)/.test(head.form) || lemma === 'als' || lemma === 'wie' || head.find('det')) return;
  if (lemma === 'bis') preposition.lemma = 'bis zu';
  head.Gender = 'Masc';
  addArticle(head);
}

const CONTRACTING = new Set(['an', 'bei', 'in', 'von', 'zu']);

// *Im* Haus und *im* Garten: a preposition that has swallowed one article can't serve the next.
function repeat(preposition: Word, request: PrepositionRequest): void {
  const { head, lemma } = preposition;
  if (!CONTRACTING.has(lemma) || head?.request?.type !== 'noun' || head.request.det !== 'definite') return;
  if (head.Number === 'Plur' || (head.Gender === 'Fem' && lemma !== 'zu')) return;
  for (const conjunct of head.all('conj')) {
    if (conjunct.find('case')) continue;
    const copy = addPreposition(conjunct, lemma);
    copy.markup = preposition.markup;
    motion(copy, request);
  }
}

export const prepositionRules: SyntaxRules<PrepositionRequest> = {
  motion,
  'a date has the article': date,
  'repeat a contracted preposition': repeat,
};
