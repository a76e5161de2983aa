import { wordSet } from '@kelma/core/plugin';

// Verbs by the infinitive, clause or predicate that they take. The lists are model-labelled.

/** The participle of these is an infinitive after another infinitive: *hat kommen können*. */
export const MODALS: ReadonlySet<string> = wordSet('können müssen dürfen sollen wollen mögen möchten');
export const CAUSING_OR_SEEING: ReadonlySet<string> = wordSet('lassen sehen hören fühlen spüren');

/** They take an infinitive without *zu*. */
export const BARE_INFINITIVE: ReadonlySet<string> = new Set([
  ...MODALS,
  ...CAUSING_OR_SEEING,
  ...wordSet('gehen kommen fahren bleiben werden'),
]);

/** Their infinitive has *zu*, and still stays inside their clause: *weil er zu schlafen scheint*. */
export const COHERENT: ReadonlySet<string> = wordSet('scheinen brauchen pflegen haben sein');

export const COPULAS: ReadonlySet<string> = wordSet('sein werden bleiben heißen scheinen wirken');

/** What they report can be a main clause: *er sagt, sie komme*. */
export const REPORTING: ReadonlySet<string> =
  wordSet(`sagen heißen erklären meinen betonen berichten schreiben glauben denken hoffen
  behaupten finden fürchten vermuten annehmen erzählen antworten wissen versprechen wünschen hören`);

/** They take no indirect question. */
export const BRIDGE_VERBS: ReadonlySet<string> = new Set([
  ...MODALS,
  ...COHERENT,
  ...wordSet(
    'lassen gehen glauben meinen denken hoffen versuchen wünschen beginnen anfangen vorhaben beabsichtigen bitten',
  ),
]);

/** *Es* stands in for the clause that is their object: *er liebt es zu schwimmen*. */
export const WITH_CORRELATE: ReadonlySet<string> = wordSet(
  'lieben hassen genießen schaffen ablehnen vermeiden vorziehen',
);

/** Their bare object is part of the predicate, so it is negated by *nicht*: *nicht Klavier spielen*. */
export const INCORPORATING: ReadonlySet<string> = wordSet('spielen fahren laufen heißen');

/** A noun in their lemma is still their object: *hat keine Angst*, *macht sich Sorgen*. */
export const WITH_OWN_OBJECT: ReadonlySet<string> = wordSet('haben machen treiben nehmen geben ergeben finden lassen');
