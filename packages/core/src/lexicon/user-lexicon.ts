import { composed } from '../characters.ts';
import { parseFeatures } from '../conllu/columns.ts';
import { isRecord, KelmaError, show } from '../errors.ts';
import type { Features } from '../tree/features.ts';
import { UPOS_IDS, UPOS_TAGS, type Upos } from '../tree/tags.ts';
import type { Word } from '../tree/word.ts';

/** What a user says about one word. Whatever it leaves out comes from the plugin. */
export interface LexiconEntry {
  readonly lemma: string;
  readonly upos: Upos;
  /** Facts of the word itself, such as `Gender`. A tree that gives one overrules it. */
  readonly features?: Features;
  /** Forms by the features that call for them: `{ 'Number=Plur': 'octopodes' }`. The most specific that fits is used. */
  readonly forms?: Readonly<Record<string, string>>;
}

/** A user's words, laid over the plugin's. A later entry for a word adds to an earlier one, and overrules it. */
export type Lexicon = readonly LexiconEntry[];

interface ListedForm {
  readonly cell: Features;
  readonly form: string;
}

interface Entry {
  features: Features;
  /** The most specific first. */
  forms: ListedForm[];
}

/** What a word is taken to have where it has nothing: a plain adjective fits `Degree=Pos`. */
const UNMARKED: Features = { Degree: 'Pos', Number: 'Sing', Mood: 'Ind', Polarity: 'Pos' };

const KIN: Partial<Record<Upos, Upos>> = { AUX: 'VERB', PROPN: 'NOUN' };

/** A user's lexicon, checked and indexed. */
export class UserLexicon {
  private readonly entries = new Map<string, Map<Upos, Entry>>();

  constructor(lexicon: Lexicon) {
    if (!Array.isArray(lexicon)) throw new KelmaError(`${show(lexicon)} is not a list of entries`, { path: 'lexicon' });
    for (const [i, entry] of lexicon.entries()) this.add(entry, `lexicon[${i}]`);
  }

  /** Gives a word the listed features that it lacks. */
  describe(word: Word): void {
    const entry = this.entryOf(word);
    if (entry) word.fill(entry.features);
  }

  formOf(word: Word): ListedForm | undefined {
    return this.entryOf(word)?.forms.find(({ cell }) =>
      Object.entries(cell).every(([name, values]) =>
        values?.split(',').includes(word.get(name) ?? UNMARKED[name] ?? ''),
      ),
    );
  }

  private entryOf({ lemma, upos }: Word): Entry | undefined {
    const entries = this.entries.get(lemma);
    return entries && (entries.get(upos) ?? entries.get(KIN[upos] ?? upos));
  }

  private add(given: LexiconEntry, path: string): void {
    checkEntry(given, path);
    const lemma = composed(given.lemma.trim());
    const entries = this.entries.get(lemma) ?? new Map<Upos, Entry>();
    const earlier = entries.get(given.upos);
    const forms = Object.entries(given.forms ?? {}).map(([features, form]) => ({
      cell: parseFeatures(features, { path: `${path}.forms` }),
      form: composed(form),
    }));
    entries.set(given.upos, {
      features: { ...earlier?.features, ...given.features },
      forms: [...forms, ...(earlier?.forms ?? [])].sort(
        (a, b) => Object.keys(b.cell).length - Object.keys(a.cell).length,
      ),
    });
    this.entries.set(lemma, entries);
  }
}

function checkEntry(entry: unknown, path: string): void {
  const fail = (field: string, reason: string): never => {
    throw new KelmaError(reason, { path: path + field });
  };
  if (!isRecord(entry)) throw new KelmaError(`${show(entry)} is not an entry`, { path });
  const { lemma, upos, features = {}, forms = {}, ...others } = entry;
  const [unknown] = Object.keys(others);
  if (unknown) fail('', `an entry has no field ${show(unknown)}; it has lemma, upos, features, forms`);
  if (typeof lemma !== 'string' || lemma.trim() === '') fail('.lemma', `${show(lemma)} is not a word`);
  if (!UPOS_IDS.has(upos as string)) fail('.upos', `${show(upos)} is not one of ${UPOS_TAGS.join(', ')}`);
  for (const [field, table] of Object.entries({ features, forms })) {
    if (!isRecord(table) || Object.values(table).some((value) => typeof value !== 'string' || value === '')) {
      fail(`.${field}`, `${show(table)} is not an object whose values are words`);
    }
  }
}
