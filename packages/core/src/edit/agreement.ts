import type { AgreementRule } from '../agreement/declarations.ts';
import { isVerb } from '../syntax/roles.ts';
import type { Features } from '../tree/features.ts';
import type { BaseRelation } from '../tree/tags.ts';
import { subtree, type Word } from '../tree/word.ts';
import { type Draft, isAuxiliary } from './draft.ts';

const OF_A_REFERENT = ['Person', 'Number', 'Gender'];
const ALL = [...OF_A_REFERENT, 'Case'];

const NOMINAL: ReadonlySet<BaseRelation> = new Set(['nsubj', 'obj', 'iobj', 'obl', 'nmod', 'appos', 'dislocated']);

const LOOSE: ReadonlySet<BaseRelation> = new Set(['xcomp', 'advcl']);

// The *answers are* that it works.
export const outerCopula: AgreementRule = {
  name: 'the copula before a clause agrees with the outer subject',
  word: { rel: 'cop', VerbForm: 'Fin', head: { has: { rel: 'nsubj:outer' } } },
  gets(copula) {
    const head = copula.head as Word;
    if (head.all('cop').some(({ position }) => position < copula.position)) return undefined;
    const subject = head.find('nsubj:outer') as Word;
    return { Person: subject.Person ?? '3', Number: subject.find('conj') ? 'Plur' : (subject.Number ?? 'Sing') };
  },
};

/** Whether a word has its person, number and gender from another. */
export function agrees(word: Word): boolean {
  const { upos, base } = word;
  if (upos === 'NOUN' || upos === 'PROPN') return false;
  if (isVerb(word) || word.PronType === 'Rel' || word.Reflex === 'Yes') return true;
  if (upos === 'PRON') return word.antecedent !== undefined || (base === 'det' && word.Poss !== 'Yes');
  if (upos === 'DET' && word.rel === 'nmod:poss') return true;
  return !NOMINAL.has((base === 'conj' ? (word.head as Word) : word).base);
}

/** The case of a role stays, unless an edit clears it. A conjunct or apposition has that of its head. */
function openFeatures(word: Word): readonly string[] {
  // What is said of a clause doesn't agree with the word that heads it.
  if ((isAuxiliary(word) ? word.head : word)?.find('csubj')) return [];
  if (agrees(word)) return word.upos === 'PRON' && word.base !== 'det' ? OF_A_REFERENT : ALL;
  return (word.base === 'conj' || word.base === 'appos') && !word.find('case') ? ['Case'] : [];
}

/**
 * Clears what agreement gave each word of the input, and lets it agree again. A word then gets its own value back,
 * unless the rules now give it another than in `earlier`; so what the rules can't explain stays as the text had it.
 * Returns what the rules gave, by the ID of each word.
 */
export function agreeAgain(draft: Draft, earlier?: ReadonlyMap<number, Features>): Map<number, Features> {
  const open = subtree(draft.root).flatMap((word) => {
    const source = draft.sources.get(word);
    if (!source || draft.settled.has(word)) return [];
    const names = openFeatures(word);
    const own = names.map((name) => word.get(name));
    for (const name of names) word.set(name, undefined);
    return { word, id: source.id, names, own };
  });
  draft.pipeline.agreement(draft.root);
  const derived = new Map<number, Features>();
  for (const { word, id, names, own } of open) {
    derived.set(id, { Person: word.Person, Number: word.Number, Gender: word.Gender, Case: word.Case });
    // *Ela deixa claro que …*: an adjective that had another gender is not said of that word.
    const [given, ruled] = [own[names.indexOf('Gender')], earlier?.get(id)?.Gender];
    const isApart = word.upos === 'ADJ' && LOOSE.has(word.base) && !!given && !!ruled && given !== ruled;
    const isNew = (name: string): boolean =>
      earlier !== undefined && !isApart && word.get(name) !== undefined && word.get(name) !== earlier.get(id)?.[name];
    // A plural often hides its gender, so what a tagger gave it is not to be trusted in the singular.
    const followsGender = isNew('Number') && word.Gender !== undefined;
    for (const [i, name] of names.entries()) {
      if (!isNew(name) && !(name === 'Gender' && followsGender)) word.set(name, own[i] ?? word.get(name));
    }
  }
  return derived;
}
