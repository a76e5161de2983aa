import { wordClasses } from '@kelma/core/plugin';

const CLASSES = wordClasses({
  determining:
    'ander weiter letzt nächst erst zweit dritt viel wenig mehrere beide einzig gleich folgend übrig ganz gesamt',
  opinion: 'gut schlecht schön hässlich nett wunderbar toll interessant wichtig teuer billig herrlich hübsch',
  size: 'groß klein lang kurz hoch niedrig breit schmal dick dünn riesig winzig',
  age: 'alt neu jung modern frisch',
  colour: 'rot grün blau gelb schwarz weiß grau braun rosa lila orange bunt violett',
  origin: 'deutsch englisch französisch italienisch spanisch amerikanisch europäisch hölzern golden silbern eisern',
});

export function adjectiveClass(lemma: string): string | undefined {
  return CLASSES.get(lemma);
}
