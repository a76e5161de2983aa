import { changeEnding, matchEnding, memoise, wordSet } from '@kelma/core/plugin';
import { type Declension, decline } from '../morphology/declension.ts';
import { usualLink } from '../morphology/links.ts';
import { isMass, nounClass, PERSON_ENDING } from './meanings.ts';
import { ADJECTIVAL, findNoun, guessReading, NO_PLURAL, type NounTables, type Reading } from './noun-classes.ts';
import { CLASS_ENDINGS, GENDER_ENDINGS, LINKS, NOUNS, PERSONS } from './nouns.generated.ts';
import { type NounParts, splitNoun } from './several-words.ts';

const TABLES: NounTables = { nouns: NOUNS, genderEndings: GENDER_ENDINGS, classEndings: CLASS_ENDINGS };

const GENDERS: Readonly<Record<string, string>> = { M: 'Masc', F: 'Fem', N: 'Neut' };

/** Adjectives and participles that are mostly nouns for people, and also end compounds: *Bankangestellte*. */
const ADJECTIVAL_PERSON =
  /(?:angestellte|beamte|abgeordnete|bekannte|verwandte|erwachsene|deutsche|kranke|^tote|^fremde|^arme|verlobte|geliebte|gefangene|vorgesetzte|beauftragte|beschäftigte|beteiligte|betroffene|verletzte|angeklagte|geflüchtete|behinderte|gelehrte|gesandte|versicherte|verbündete|berechtigte|verstorbene|vermisste|befragte|industrielle|intellektuelle|kriminelle|konservative|liberale|^grüne|^blinde|ierte|[^e]{2}(?:lich|ig)e|(?:arbeits|obdach|wohnungs|heimat|staaten)lose|(?:sitz|ier|reis|bild|leb|[^p]end|wes|such|ieh|arbeit|nehm|leit|teh|ähl|ern|lesf|forsch|fahr|tret)ende)r?$/;

const ADJECTIVAL_THING = wordSet(
  'gute böse neue beste schöne wichtigste ganze innere äußere wesentliche richtige übliche',
);

/** Nouns that only look like adjectives. */
const NOT_ADJECTIVAL = /(?:[ae]ige|intrige|prestige|iger|ender|ierter)$/;

/** A noun, with all that the lexicon and the rules say of it. */
export class Noun {
  readonly parts: NounParts;
  /** The usual one. A noun with no singular has none. */
  readonly gender: string | undefined;
  readonly isSure: boolean;
  readonly isPerson: boolean;
  readonly isMass: boolean;
  /** `time` or `measure`. */
  readonly class: string | undefined;
  private readonly key: string;
  private readonly readings: readonly Reading[];
  private readonly declensions = new Map<string | undefined, Declension>();

  constructor(lemma: string) {
    this.parts = splitNoun(lemma);
    this.key = this.parts.head.toLowerCase().slice(-60);
    const adjectival = adjectivalGender(this.key);
    const { readings, isSure } = adjectival
      ? { readings: [{ gender: adjectival, genitive: ADJECTIVAL, plural: 'n' }], isSure: true }
      : findNoun(TABLES, this.key);
    const [usual] = readings as [Reading];
    this.readings = readings;
    this.gender = GENDERS[usual.gender];
    this.isSure = isSure;
    this.isPerson =
      adjectival === 'M' || PERSON_ENDING.test(this.key) || matchEnding(PERSONS, this.key)?.value === 'person';
    this.isMass = isMass(this.key) || (usual.plural === NO_PLURAL && !this.isPerson);
    this.class = nounClass(this.key);
  }

  /** Its forms in a gender. `type` is what a user's lexicon says: `Weak`, `Adjectival` or `Strong`. */
  declension(gender: string | undefined, type?: string): Declension {
    const key = type ? type + gender : gender;
    let known = this.declensions.get(key);
    if (!known) {
      known = decline(TABLES, this.parts.head, this.reading(gender, type));
      this.declensions.set(key, known);
    }
    return known;
  }

  /** The form that starts a compound: *Arbeits* in *Arbeitszeit*. */
  link(): string {
    const { head } = this.parts;
    const { gender, genitive } = this.readings[0] as Reading;
    const listed = matchEnding(LINKS, this.key);
    return listed ? changeEnding(head, listed.value) : usualLink(head, gender, genitive);
  }

  private reading(gender: string | undefined, type: string | undefined): Reading {
    const usual = this.readings[0] as Reading;
    const letter = gender?.charAt(0) ?? usual.gender;
    const weak = this.key.endsWith('e') ? 'n' : 'en';
    if (type === 'Weak') return { gender: letter, genitive: weak, plural: weak };
    if (type === 'Adjectival') return { gender: letter, genitive: ADJECTIVAL, plural: weak };
    const reading = this.readingFor(letter);
    return type === 'Strong' && letter !== 'F'
      ? { ...reading, genitive: /[sßxz]$/.test(this.key) ? 'es' : 's' }
      : reading;
  }

  /** *Der Abgeordnete* and *die Abgeordnete* are one word; *das Joghurt* keeps the endings of *der Joghurt*. */
  private readingFor(gender: string): Reading {
    const usual = this.readings[0] as Reading;
    if (usual.genitive === ADJECTIVAL || usual.gender === 'P') return usual;
    const listed = this.readings.find((reading) => reading.gender === gender);
    if (listed) return listed;
    if (!this.isSure) return guessReading(TABLES, this.key, gender);
    const genitive = usual.gender === 'F' ? guessReading(TABLES, this.key, gender).genitive : usual.genitive;
    return { gender, genitive: gender === 'F' ? '' : genitive, plural: usual.plural };
  }
}

function adjectivalGender(noun: string): string | undefined {
  if (ADJECTIVAL_THING.has(noun.replace(/s$/, ''))) return 'N';
  if (!ADJECTIVAL_PERSON.test(noun)) return noun === 'alte' ? 'M' : undefined;
  // *Angehöriger* and *Reisender* are such nouns, but *Verteidiger* and *Absender* are listed as others.
  return NOT_ADJECTIVAL.test(noun) && findNoun(TABLES, noun).isSure && !/(?:hrig|hörig|itzend|eisend)er$/.test(noun)
    ? undefined
    : 'M';
}

export const nounOf: (lemma: string) => Noun = memoise((lemma) => new Noun(lemma));
