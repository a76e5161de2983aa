import { anyOrder, movable } from '@kelma/rank';
import fc from 'fast-check';

/** Words that differ in gender, first sound, valency, particle or place, so that choices interact. */
export const WORDS = {
  en: {
    nouns: 'dog apple child water sheep manager hour house people',
    verbs: 'give donate turn_off see be buy tell look_after',
    adjectives: 'big old red wooden honest meaty other',
    adverbs: 'often today quickly probably however here',
    prepositions: 'in with of to',
    modals: 'can must',
    say: 'say know want',
  },
  fr: {
    nouns: 'chien maison homme eau héros femme œuf amie pays',
    verbs: 'donner aimer partir voir être prendre laver',
    adjectives: 'beau vieux rouge petit français nouveau',
    adverbs: "souvent hier bien déjà rapidement aujourd'hui",
    prepositions: 'à de dans avec',
    modals: 'pouvoir devoir',
    say: 'dire savoir vouloir',
  },
  de: {
    nouns: 'Hund Frau Haus Junge Kind Wasser Student Tür',
    verbs: 'geben anrufen helfen sehen sein aufmachen fahren',
    adjectives: 'groß alt rot dunkel hoch',
    adverbs: 'oft heute schnell wahrscheinlich hier',
    prepositions: 'in mit zu für',
    modals: 'können müssen',
    say: 'sagen wissen versuchen',
  },
  'pt-BR': {
    nouns: 'cão casa homem água menina problema mão',
    verbs: 'dar amar partir ver ser fazer gostar',
    adjectives: 'bom velho vermelho grande português',
    adverbs: 'sempre ontem bem já nunca',
    prepositions: 'a de em por',
    modals: 'poder dever',
    say: 'dizer saber querer',
  },
  mt: {
    nouns: 'kelb dar raġel ilma skola xemx mara omm',
    verbs: 'ta kiteb ra kien fetaħ xtara mar',
    adjectives: 'kbir ġdid aħmar sabiħ żgħir',
    adverbs: 'dejjem ilbieraħ tajjeb qatt hawn',
    prepositions: "fi ta' minn ma'",
    modals: "seta' ried",
    say: 'qal ħaseb ried',
  },
};

/** Random open trees in a language. */
export function openTrees(tag) {
  const maybeOpen = (value, open = 1, closed = 3) =>
    fc.oneof(
      { arbitrary: value, weight: closed },
      { arbitrary: fc.array(value, { minLength: 2, maxLength: 3 }).map((oneOf) => ({ oneOf })), weight: open },
    );
  const values = (...options) => maybeOpen(fc.constantFrom(...options));
  const word = (kind) => values(...WORDS[tag][kind].split(' ').map((each) => each.replace('_', ' ')));
  const node = (type, required, optional = {}) =>
    fc.record(
      {
        type: fc.constant(type),
        ...required,
        ...Object.fromEntries(
          Object.entries(optional).map(([name, value]) => [
            name,
            fc.oneof(fc.constant(undefined), fc.constant(undefined), value),
          ]),
        ),
      },
      { noNullPrototype: true },
    );
  const flag = values(true, false);
  const adjectives = fc.array(word('adjectives'), { minLength: 1, maxLength: 2 });
  const pronoun = node(
    'pronoun',
    { person: values(1, 2, 3) },
    { number: values('singular', 'plural'), gender: values('masculine', 'feminine') },
  );
  const noun = (modifiers) =>
    node(
      'np',
      { head: word('nouns'), det: values('definite', 'indefinite', 'no', 'this', null) },
      { number: values('singular', 'plural'), modifiers },
    );
  const simple = noun(adjectives);
  const pp = node('pp', { head: word('prepositions'), object: maybeOpen(fc.oneof(simple, pronoun)) });
  const verbal = { tense: values('present', 'past', 'future'), negated: flag, perfect: flag, modal: word('modals') };
  const relative = node(
    'clause',
    { verb: word('verbs'), subject: simple, object: fc.constant({ type: 'gap' }) },
    { ...verbal, passive: flag, complementiser: flag },
  );
  const coord = node('coord', {
    items: fc
      .tuple(fc.array(simple, { minLength: 2, maxLength: 3 }), fc.boolean())
      .map(([items, isOpen]) => (isOpen ? [anyOrder(...items)] : items)),
    conjunction: values('and', 'or'),
  });
  const nominal = maybeOpen(
    fc.oneof(simple, simple, pronoun, pronoun, coord, noun(fc.tuple(fc.oneof(pp, relative)))),
    1,
    5,
  );
  const modifier = fc.oneof(word('adverbs'), pp, fc.oneof(word('adverbs'), pp).map(movable));
  const clause = node(
    'clause',
    { verb: word('verbs'), subject: nominal, object: nominal },
    {
      ...verbal,
      indirectObject: nominal,
      passive: flag,
      question: flag,
      objectLast: flag,
      modifiers: fc.array(modifier, { maxLength: 2 }),
    },
  );
  const reported = node(
    'clause',
    {
      verb: word('say'),
      subject: fc.oneof(simple, pronoun),
      complement: fc.tuple(clause, flag).map(([inner, complementiser]) => ({ ...inner, complementiser })),
    },
    verbal,
  );
  return fc.oneof(clause, clause, clause, reported, nominal);
}
