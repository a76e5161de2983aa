import { matchEnding, wordClasses } from '@kelma/core/plugin';
import { LIKE_INFINITIVES } from './verbs.generated.ts';

const CLASSES = wordClasses({
  further: 'ander weiter',
  determining: 'letzt nächst erst zweit dritt viel wenig mehrere beide einzig gleich folgend übrig',
  opinion: 'gut schlecht schön hässlich nett wunderbar toll interessant wichtig teuer billig herrlich hübsch',
  size: 'groß klein lang kurz hoch niedrig breit schmal dick dünn riesig winzig',
  age: 'alt neu jung modern frisch',
  colour: 'rot grün blau gelb schwarz weiß grau braun rosa lila orange bunt violett',
  origin: 'deutsch englisch französisch italienisch spanisch amerikanisch europäisch hölzern golden silbern eisern',
});

/** *Unterteilen* is one; *offen* and *gelungen* only end like one. */
export function isInfinitive(lemma: string): boolean {
  return /^\p{Ll}{2,}(?:e[lr]?n|tun)$/u.test(lemma) && matchEnding(LIKE_INFINITIVES, lemma)?.value !== 'adjective';
}

export function adjectiveClass(lemma: string): string | undefined {
  return CLASSES.get(lemma);
}

/** The case of a noun beside an adjective, where it is no accusative of measure. */
export const ADJECTIVE_CASES: ReadonlyMap<string, string> = wordClasses({
  Dat: `ähnlich treu dankbar bekannt fremd egal wichtig behilflich überlegen unterlegen peinlich lieb nahe gleich böse
    gewachsen vertraut unbekannt recht angenehm`,
  Gen: 'bewusst würdig verdächtig mächtig fähig überdrüssig sicher gewiss',
});
