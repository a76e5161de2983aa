import { show } from '@kelma/core/plugin';
import type { Grammar } from '../grammar.ts';
import { type Agreeing, pronominal } from '../reading/agreeing.ts';
import { readPredicate } from '../reading/predicates.ts';
import { readPronoun } from '../reading/pronouns.ts';
import { GENDERS, NUMBERS, sampleNoun, textOf } from '../reading/samples.ts';
import { lacksCopula, readCommonVerb, readVerb } from '../reading/verbs.ts';
import { uncapitalised } from '../spelling.ts';
import { contentOf, type Group, groupError } from '../syntax/tokens.ts';
import type { Part } from './parts.ts';

const ASK_FOR_LEMMA = "give a verb's dictionary form after a bar";

const isSubjectPronoun = (part: Part | undefined): boolean =>
  part?.type === 'agreeing' && part.agreeing.kind === 'subject';

function read(grammar: Grammar, group: Group): Agreeing {
  const { name } = grammar.language;
  const text = uncapitalised(contentOf(group));
  const [lemma, surplus] = group.notes;
  if (surplus) throw groupError(group, 'only one dictionary form may follow the bar');
  const agreeing = lemma
    ? (readVerb(grammar, text, lemma) ?? readPredicate(grammar, text, [lemma]))
    : (readPronoun(grammar, text, group) ?? readCommonVerb(grammar, text) ?? readPredicate(grammar, text, []));
  if (agreeing) return agreeing;
  const reason = lemma
    ? `these words are no form of ${show(lemma)} in ${name}: write them as for one masculine noun`
    : `Kelma can't tell what these ${name} words are: ${ASK_FOR_LEMMA}, and keep words that never change outside the brackets`;
  throw groupError(group, reason);
}

/** Any unknown word could be an adjective, so a verb without its dictionary form must be caught. */
function checkAdjective(grammar: Grammar, group: Group, { excerpt }: Agreeing, previous: Part | undefined): void {
  const forms = NUMBERS.flatMap((number) =>
    GENDERS.map((gender) => textOf(grammar, excerpt(sampleNoun(number, gender)))),
  );
  if (new Set(forms).size === 1) {
    throw groupError(group, `${ASK_FOR_LEMMA}; an adjective never changes here, and needs no brackets`);
  }
  // In *est-il prêt* the verb has come already.
  const isInverted = previous?.gap.text === '' && !previous.capital;
  if ((previous?.type === 'noun' || (isSubjectPronoun(previous) && !isInverted)) && !lacksCopula(grammar)) {
    throw groupError(group, `${ASK_FOR_LEMMA}; put an adjective in the brackets of its noun`);
  }
}

/** Reads brackets that hold a verb, a predicate or a pronoun. `previous` is a part directly before them. */
export function readAgreeingGroup(grammar: Grammar, group: Group, previous: Part | undefined): Agreeing {
  const agreeing = read(grammar, group);
  if (agreeing.kind === 'adjective' && group.notes.length === 0) checkAdjective(grammar, group, agreeing, previous);
  if (agreeing.kind !== 'verb' || !isSubjectPronoun(previous)) return agreeing;
  // A verb agrees with the pronoun before it, not with its noun: one user, but *they are*.
  return { kind: 'pronoun', excerpt: (referent) => agreeing.excerpt(pronominal(referent)) };
}
