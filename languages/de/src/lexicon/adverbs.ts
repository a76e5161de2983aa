import { wordClasses, wordSet } from '@kelma/core/plugin';

const CLASSES = wordClasses({
  // They tie a clause to the one before.
  linking: `deshalb deswegen daher darum dennoch trotzdem außerdem zudem somit folglich allerdings jedoch also dann
    danach dabei dadurch damit dafür dagegen daneben daraufhin darüber_hinaus hingegen stattdessen ansonsten sonst
    ferner andererseits einerseits inzwischen mittlerweile schließlich zunächst anschließend insgesamt demnach
    gleichzeitig zugleich so da dazu`,
  time: `heute gestern morgen vorgestern übermorgen jetzt nun bald damals früher später gerade soeben eben sofort gleich
    bereits schon noch immer stets oft häufig manchmal selten meistens meist täglich wöchentlich monatlich jährlich
    morgens mittags abends nachts tagsüber montags dienstags mittwochs donnerstags freitags samstags sonntags kürzlich
    neulich bisher bislang seitdem seither zuvor vorher nachher zuerst zuletzt endlich wieder erneut einmal zweimal
    mehrmals demnächst derzeit zurzeit momentan künftig erstmals weiterhin jederzeit plötzlich irgendwann heute_Morgen
    heute_Abend gestern_Abend lange aktuell vorübergehend zeitweise gegenwärtig vorerst dreimal stündlich nachmittags
    vormittags werktags`,
  sentence: `leider vielleicht wahrscheinlich vermutlich hoffentlich sicher sicherlich bestimmt natürlich offenbar
    offensichtlich anscheinend angeblich wohl eigentlich tatsächlich wirklich möglicherweise glücklicherweise
    selbstverständlich jedenfalls doch ja halt denn aber auch ebenfalls bitte übrigens überhaupt gar durchaus zwar
    immerhin ohnehin sogar fast beinahe voraussichtlich eventuell womöglich gegebenenfalls`,
  negative: 'nicht nie niemals nirgends nirgendwo keineswegs keinesfalls kaum nicht_mehr noch_nicht gar_nicht',
  place:
    'hier dort drüben oben unten vorn vorne hinten draußen drinnen überall daheim zu_Hause zuhause links rechts irgendwo',
  direction: `hierher dorthin dahin hin her hinein hinaus heraus herein hinauf hinunter weg fort zurück heim nach_Hause
    vorwärts rückwärts aufwärts abwärts`,
});

/** An adverb of no class is one of manner. */
export function adverbClass(lemma: string): string | undefined {
  return CLASSES.get(lemma) ?? (lemma.endsWith('erweise') ? 'sentence' : undefined);
}

/** They modify a noun without declining: *nur das Kind*, *das Haus dort*. */
export const NEVER_ADJECTIVES: ReadonlySet<string> = wordSet(
  'nicht nur auch sogar etwa fast noch schon hier dort drüben oben unten links rechts heute gestern morgen',
);
