import { type Features, wordSet } from '@kelma/core/plugin';

/** A personal pronoun in each of its uses. */
export interface PersonalPronoun {
  readonly features: Features;
  readonly subject: string;
  readonly object: string;
  readonly possessive: string;
  /** *Mine*. */
  readonly independent: string;
  readonly reflexive: string;
}

function pronoun(forms: string, features: Features): PersonalPronoun {
  const [subject, object, possessive, independent, reflexive] = forms.split(' ') as [
    string,
    string,
    string,
    string,
    string,
  ];
  return { features, subject, object, possessive, independent, reflexive };
}

const PRONOUNS = [
  pronoun('I me my mine myself', { Person: '1', Number: 'Sing' }),
  pronoun('we us our ours ourselves', { Person: '1', Number: 'Plur' }),
  pronoun('you you your yours yourself', { Person: '2' }),
  pronoun('he him his his himself', { Person: '3', Number: 'Sing', Gender: 'Masc' }),
  pronoun('she her her hers herself', { Person: '3', Number: 'Sing', Gender: 'Fem' }),
  pronoun('it it its its itself', { Person: '3', Number: 'Sing', Gender: 'Neut' }),
  pronoun('they them their theirs themselves', { Person: '3', Number: 'Plur' }),
];

/** Each pronoun by any of its forms, since treebanks differ in which is the lemma. */
export const PERSONAL_PRONOUNS: ReadonlyMap<string, PersonalPronoun> = new Map(
  PRONOUNS.flatMap((each) =>
    [each.subject, each.object, each.possessive, each.independent, each.reflexive].map((form) => [form, each] as const),
  ),
);

/** The subject form for a person, number and gender. */
export function personalLemma(
  person: string | undefined,
  number: string | undefined,
  gender: string | undefined,
): string {
  if (person === '1') return number === 'Plur' ? 'we' : 'I';
  if (person === '2') return 'you';
  if (number === 'Plur') return 'they';
  return gender === 'Masc' ? 'he' : gender === 'Fem' ? 'she' : 'it';
}

/** They open a question or a relative clause. */
export const WH_WORDS: ReadonlySet<string> = wordSet(
  'who whom whose what which where when why how whatever whoever whichever wherever whenever',
);
