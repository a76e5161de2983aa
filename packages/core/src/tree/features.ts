/** UD features by name: `{ Number: 'Plur', 'Person[psor]': '1' }`. */
export type Features = Readonly<Record<string, string | undefined>>;

// biome-ignore format: a word list
const UD_FIELDS = [
  'Number', 'Gender', 'Person', 'Case', 'Definite', 'PronType', 'Poss', 'Reflex', 'Degree', 'VerbForm', 'Mood', 'Tense',
  'Aspect', 'Voice', 'Polarity',
] as const;

const WORKING_FIELDS = ['Clause', 'Class', 'Kind'] as const;

type FeatureField = (typeof UD_FIELDS)[number] | (typeof WORKING_FIELDS)[number];

const FIELDS: ReadonlySet<string> = new Set([...UD_FIELDS, ...WORKING_FIELDS]);

function isField(name: string): name is FeatureField {
  return FIELDS.has(name);
}

/** The features of a word. The common ones are fields, with UD's values; `get` and `set` reach any. */
export class FeatureBundle {
  Number: string | undefined;
  Gender: string | undefined;
  Person: string | undefined;
  Case: string | undefined;
  Definite: string | undefined;
  PronType: string | undefined;
  Poss: string | undefined;
  Reflex: string | undefined;
  Degree: string | undefined;
  VerbForm: string | undefined;
  Mood: string | undefined;
  Tense: string | undefined;
  Aspect: string | undefined;
  Voice: string | undefined;
  Polarity: string | undefined;

  /** For the plugin's own use, never written out: the type of clause that the word heads, such as `inverted`. */
  Clause: string | undefined;
  /** For the plugin's own use, never written out: the word's class, such as `colour` or `clitic`. */
  Class: string | undefined;
  /** What a noun stands for: `person`, `place` or `thing`. Never written out. */
  Kind: string | undefined;

  private rare: Map<string, string | undefined> | undefined;

  // Agreement asks for four features of nearly every word, and a field is reached sooner by name than by a key.
  get(name: string): string | undefined {
    if (name === 'Number') return this.Number;
    if (name === 'Gender') return this.Gender;
    if (name === 'Person') return this.Person;
    if (name === 'Case') return this.Case;
    return isField(name) ? this[name] : this.rare?.get(name);
  }

  /** As `get`, for a feature that is no field, such as `Person[obj]`. It costs nothing where a word has none. */
  getRare(name: string): string | undefined {
    return this.rare?.get(name);
  }

  set(name: string, value: string | undefined): void {
    if (name === 'Number') this.Number = value;
    else if (name === 'Gender') this.Gender = value;
    else if (name === 'Person') this.Person = value;
    else if (name === 'Case') this.Case = value;
    else if (isField(name)) this[name] = value;
    else this.rare = (this.rare ?? new Map()).set(name, value);
  }

  /** Sets the features, whatever the word had. */
  assign(features: Features): this {
    for (const name in features) this.set(name, features[name]);
    return this;
  }

  /** Sets those of the features that the word lacks. */
  fill(features: Features): this {
    for (const name in features) {
      if (this.get(name) === undefined) this.set(name, features[name]);
    }
    return this;
  }

  /** The UD features that the word has. */
  features(): Record<string, string> {
    const all = [...UD_FIELDS.map((name) => [name, this[name]] as const), ...(this.rare ?? [])];
    return Object.fromEntries(all.filter((entry): entry is [string, string] => entry[1] !== undefined));
  }
}

/** Those that `get` and `set` reach by name. */
const AGREEING: ReadonlySet<string> = new Set(['Number', 'Gender', 'Person', 'Case']);

/** Reads and writes one feature, with the choice between a field and the rest made once. */
export interface FeatureAccess {
  read(word: FeatureBundle): string | undefined;
  write(word: FeatureBundle, value: string | undefined): void;
}

export function featureAccess(name: string): FeatureAccess {
  if (!isField(name) || AGREEING.has(name)) {
    return { read: (word) => word.get(name), write: (word, value) => word.set(name, value) };
  }
  return {
    read: (word) => word[name],
    write: (word, value) => {
      word[name] = value;
    },
  };
}
