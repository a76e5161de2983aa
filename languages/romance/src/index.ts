// A Romance language is a list of differences for each stage. `romanceSyntax` and its like turn a list into the stage.

export { clauseOf, controllerOf, finiteSubject, firstVerb, isAuxiliary } from './agreement/controllers.ts';
export { type AgreementDifferences, romanceAgreement } from './agreement/index.ts';
export type { VerbFormDifferences } from './agreement/verb-forms.ts';
export type { CompoundParts } from './lexicon/compounds.ts';
export { type AdverbClass, type LexiconDifferences, romanceLexicon } from './lexicon/index.ts';
export { type KnownName, knownNames, type NameLists } from './lexicon/names.ts';
export {
  EITHER_GENDER,
  endingTable,
  type NominalDifferences,
  Nominals,
  type NominalTables,
  UNCHANGED,
} from './lexicon/nominals.ts';
export { isClitic, type PersonalPronoun, PersonalPronouns, type PronounRow } from './lexicon/pronouns.ts';
export * from './morphology/conjugation.ts';
export { agreeingWords, type MorphologyDifferences, romanceMorphology } from './morphology/index.ts';
export { verbCells } from './morphology/paradigms.ts';
export { otherSpellings } from './morphology/spellings.ts';
export { standsBefore } from './ordering/adjectives.ts';
export { BARE_PARTICIPLE, NEGATION_FIRST, type VerbGroup } from './ordering/clause.ts';
export { type OrderingDifferences, romanceOrdering } from './ordering/index.ts';
export type { NounOrderDifferences } from './ordering/noun-phrase.ts';
export { contraction, lastWordStart } from './orthography/contraction.ts';
export { verbBefore } from './orthography/enclitics.ts';
export { symbols } from './orthography/symbols.ts';
export type * from './syntax/differences.ts';
export { type EditingDifferences, romanceEditing } from './syntax/editing.ts';
export { askedPhrase } from './syntax/fronting.ts';
export { romanceSyntax } from './syntax/index.ts';
export { forEachVerb } from './syntax/modals.ts';
export { isNegated } from './syntax/negation.ts';
export { type NormaliserDifferences, romanceNormaliser } from './syntax/normalise.ts';
export { hasModifier, isDate, makePossessive } from './syntax/noun-phrase.ts';
export { prepositionOf } from './syntax/prepositions.ts';
export { isLonePronoun } from './syntax/pronouns.ts';
export { grammaticalSubject } from './syntax/subjects.ts';
export * from './syntax/tenses.ts';
