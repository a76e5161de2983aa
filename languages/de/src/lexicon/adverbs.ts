// Model-labelled.

import { wordList, wordSet } from '@kelma/core/plugin';
import type { Words } from './entry.ts';

/** An adverb of no class is one of manner. A `linking` one ties its clause to the one before. */
export const ADVERBS: Words = [
  {
    class: 'linking',
    words: `deshalb deswegen daher darum dennoch trotzdem außerdem zudem somit folglich allerdings jedoch also dann
      danach dabei dadurch damit dafür dagegen daneben daraufhin darüber_hinaus hingegen stattdessen ansonsten sonst
      ferner andererseits einerseits inzwischen mittlerweile schließlich zunächst anschließend insgesamt demnach
      gleichzeitig zugleich so da dazu nichtsdestotrotz gleichwohl vielmehr indessen indes überdies hierzu hierbei
      hierfür demzufolge infolgedessen währenddessen unterdessen anderenfalls andernfalls`,
  },
  {
    class: 'time',
    words: `heute gestern morgen vorgestern übermorgen jetzt nun bald damals früh früher spät später
      gerade soeben eben sofort gleich
      bereits schon noch immer stets oft häufig manchmal selten meistens meist täglich wöchentlich monatlich jährlich
      morgens mittags abends nachts tagsüber montags dienstags mittwochs donnerstags freitags samstags sonntags kürzlich
      neulich bisher bislang seitdem seither zuvor vorher nachher zuerst zuletzt endlich wieder erneut einmal zweimal
      mehrmals demnächst derzeit zurzeit momentan künftig erstmals weiterhin jederzeit plötzlich irgendwann heute_Morgen
      heute_Abend gestern_Abend lange aktuell vorübergehend zeitweise gegenwärtig vorerst dreimal stündlich nachmittags
      vormittags werktags ursprünglich anfangs einst`,
  },
  {
    class: 'sentence',
    words: `leider vielleicht wahrscheinlich vermutlich hoffentlich sicher sicherlich bestimmt natürlich offenbar
      offensichtlich anscheinend angeblich wohl eigentlich tatsächlich wirklich möglicherweise glücklicherweise
      selbstverständlich jedenfalls doch ja halt denn aber auch ebenfalls bitte übrigens überhaupt gar durchaus zwar
      immerhin ohnehin sogar fast beinahe voraussichtlich eventuell womöglich gegebenenfalls absolut definitiv
      grundsätzlich prinzipiell generell zumindest eher zweifellos offenkundig scheinbar garantiert schlichtweg
      technisch rechtlich finanziell politisch wirtschaftlich logistisch juristisch theoretisch praktisch inhaltlich`,
  },
  {
    class: 'negative',
    words: 'nicht nie niemals nirgends nirgendwo keineswegs keinesfalls kaum nicht_mehr noch_nicht gar_nicht',
  },
  {
    class: 'place',
    words:
      'hier dort drüben oben unten vorn vorne hinten draußen drinnen überall daheim zu_Hause zuhause links rechts irgendwo',
  },
  {
    class: 'direction',
    words: `hierher dorthin dahin hin her hinein hinaus heraus herein hinauf hinunter weg fort zurück heim nach_Hause
      vorwärts rückwärts aufwärts abwärts bergauf bergab voran`,
  },
  // Nothing is odd about these. They are listed so that a message's words can be recognised.
  {
    words: `sehr`,
  },
];

/** They modify a noun without declining: *nur das Kind*, *das Haus dort*. */
export const NEVER_ADJECTIVES: ReadonlySet<string> = wordSet(
  'nicht nur auch sogar etwa fast noch schon hier dort drüben oben unten links rechts heute gestern morgen',
);

/** They grade an adjective or adverb: *sehr teuer*. */
export const OF_DEGREE: ReadonlySet<string> = wordSet(
  'sehr so zu ganz recht ziemlich besonders äußerst extrem total völlig relativ etwas genauso ebenso',
);

/** They grade a pronoun, and stay inside its preposition: *für fast alle*. */
export const BEFORE_A_PRONOUN: readonly string[] = wordList('fast nahezu ganz sehr');

/** *Die Absicht dahinter*. */
export const AFTER_A_NOUN: readonly string[] = wordList(
  'davon dazu dafür dagegen dahinter daran darauf daraus darüber selber weltweit hingegen herum hinweg',
);

/** The lemmas of *vor allem*, *unter anderem* and the like, which stand before the noun that they pick out. */
export const FOCUSING: ReadonlySet<string> = wordSet('vor_alle vor_all unter_anderer unter_ander zu_Beispiel zu_Teil');

/** *Ein Jahr später*. */
export const AFTER_A_TIME: readonly string[] = wordList('spät später früher lang danach davor zuvor vorher');

/** They go with the time that they are given before: *erst morgen*. */
export const BEFORE_A_TIME: ReadonlySet<string> = wordSet(
  'nur erst schon bereits noch sogar immer spätestens frühestens voraussichtlich',
);

/** Adverbs of time that follow *nicht*: *nicht immer*. */
export const UNDER_NEGATION: ReadonlySet<string> = wordSet(
  'immer oft häufig sofort gleich lange täglich wieder erneut bald',
);

/** With these it is the adverb that is denied, and not the object: *isst nicht gern Fleisch*. */
export const DRAWING_NEGATION: ReadonlySet<string> = wordSet('gern gerne gut immer oft häufig');

/** The question words, and the words made with *da-*, *wo-*, *hin-*, *her-* or an adverb's suffix. */
const UNGRADED =
  /^(?:w(?:o|ann|arum|ieso|eshalb|eswegen)|(?:dar?|wor?|hier|hin|her)(?:an|auf|aus|bei|durch|für|gegen|in|mit|nach|über|um|unter|von|vor|zu|hin|her)|nur|sehr|etwa|erst|sonst|zusammen|allein|anders|nein|genug|ziemlich)$|(?:weise|mals|wärts|falls|dings|halber|stens)$/;

/** *Heute* and *warum* have no degrees. */
export function isUngraded(lemma: string): boolean {
  const isListed = ADVERBS.some(({ words }) => wordList(words).includes(lemma));
  return isListed ? lemma !== 'oft' && lemma !== 'bald' : UNGRADED.test(lemma);
}

/** They say how exact a number is: *etwa 10*. */
export const APPROXIMATING: ReadonlySet<string> = wordSet(
  'etwa ungefähr rund circa zirka ca. fast beinahe knapp gut genau exakt mindestens höchstens maximal über unter mehr_als weniger_als bis_zu insgesamt',
);
