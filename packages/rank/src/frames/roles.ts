import { KelmaError } from '@kelma/core';
import { wordClasses } from '@kelma/core/plugin';
import type { MarkedRole } from '../ngrams.ts';
import type { Slot } from './types.ts';

/** Each role, and the other names that it has in Penman, HALogen and AMR. */
const NAMES = {
  // Semantic roles.
  agent: 'arg0 actor sayer senser experiencer logical-subject',
  patient: 'arg1 actee saying phenomenon logical-object',
  theme: '',
  recipient: 'arg2 addressee logical-dative',
  domain: '',
  range: '',
  beneficiary: '',
  instrument: '',
  accompanier: '',
  location: 'spatial-loc spatial-locating loc',
  source: '',
  destination: 'direction goal',
  time: 'temp-loc temporal-locating',
  manner: '',
  cause: 'reason',
  purpose: '',
  condition: '',
  concession: '',
  possessor: 'poss',
  // Grammatical roles.
  subject: '',
  object: '',
  dative: 'indirect-object',
  predicate: 'complement compl',
  adjunct: '',
  premod: 'mod',
  postmod: '',
  anchor: 'prep',
  op: '',
  // Properties.
  cat: '',
  name: '',
  tense: '',
  aspect: '',
  perfect: '',
  voice: '',
  mood: 'mode',
  modal: '',
  polarity: '',
  number: '',
  det: 'definiteness',
  quant: 'quantity',
  ord: 'ordinal',
  person: '',
  gender: '',
  degree: '',
  wiki: '',
  // Intent.
  topic: '',
  contrast: '',
  polite: '',
} as const;

export type Role = keyof typeof NAMES;

const ROLES = wordClasses(
  Object.fromEntries(Object.entries(NAMES).map(([role, others]) => [role, `${role} ${others}`])) as Record<
    Role,
    string
  >,
);

/** The roles that become modifiers with a preposition or conjunction. */
// biome-ignore format: a word list
export const CIRCUMSTANCES: readonly (Role & MarkedRole)[] = [
  'beneficiary', 'instrument', 'accompanier', 'manner', 'source', 'destination', 'location', 'time', 'cause', 'purpose',
  'condition', 'concession',
];

/** A slot's role by its own name. `:agent-of` is `agent` seen from the other end. */
export function roleOf({ role: name, line }: Slot): { readonly role: Role; readonly isInverse: boolean } {
  const isInverse = name.endsWith('-of');
  const role = ROLES.get(name.replace(/-of$/, '').replace(/^op\d+$/, 'op'));
  if (!role) throw new KelmaError(`:${name} is no role; the roles are ${Object.keys(NAMES).join(', ')}`, { line });
  return { role, isInverse };
}
