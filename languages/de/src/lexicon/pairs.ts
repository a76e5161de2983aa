// Model-labelled.

import { type Word, wordPairs } from '@kelma/core/plugin';

/** A test for the pairs of a list, which it reads at first need. */
export function pairTest(pairs: string): (first: Pick<Word, 'lemma'>, second: Word) => boolean {
  let seconds: Map<string, string[]> | undefined;
  return (first, second) => {
    seconds ??= new Map(wordPairs(pairs).map(([lemma, others]) => [lemma, others.split('|')]));
    return seconds.get(first.lemma)?.includes(second.lemma) === true;
  };
}

/** An adverb and a word that follows it directly wherever the two meet: *nicht nur*, *immer wieder*, *so dass*. */
export const isFixedPair: (first: Word, second: Word) => boolean = pairTest(`
  nicht:nur|bloß|allein|ausschließlich|lediglich|einmal|mal|mehr|zuletzt|unbedingt|direkt|ganz|allzu|sonderlich|richtig|rechtzeitig|umsonst nie:mehr|wieder|zuvor kaum:noch|mehr
  noch:nicht|nie|niemals|einmal|mal gar:nicht|nie überhaupt:nicht|nie längst:nicht immer:wieder|noch|mehr nur:noch
  schon:wieder|immer|mal|einmal|lange|oft|bald auch:wenn selbst:wenn|als nur:wenn|weil erst:wenn|als|nachdem|einmal|mal
  spätestens:wenn|als so:dass|daß|wie|sehr|viel|weit|lange genau:wie|so genauso:wie ebenso:wie ähnlich:wie anders:als je:nachdem|nach
  egal:ob gerne:wieder gern:wieder jederzeit:wieder darüber:hinaus darauf:hin dort:drüben|oben|unten|draußen|hinten
  hier:oben|unten|drüben|draußen da:drüben|oben|unten|draußen nirgendwo:sonst bald:darauf|danach kurz:darauf|danach|davor|zuvor|vorher
  sehr:gut|gern|gerne|wohl|viel|oft|schnell ganz:besonders darunter:auch eben:noch gerade:noch|erst|mal|einmal
  unabhängig:voneinander|davon`);

/** A preposition and the word after its noun that completes it: *von Natur aus*. */
export const isCircumposition: (first: Word, second: Word) => boolean = pairTest(`
  von:aus|an|her|ab|wegen um:willen|herum auf:hin|zu zu:hin über:hinaus|hinweg an:vorbei|entlang aus:heraus nach:hin`);

/** *Meiner Meinung nach*: a noun and the preposition that follows it. */
export const takesPostposition: (noun: Word, preposition: Word) => boolean = pairTest(`
  Meinung:nach Ansicht:nach Auffassung:nach Einschätzung:nach Erfahrung:nach Anschein:nach Reihe:nach Überlieferung:nach
  Legende:nach Sage:nach`);

/** An adjective and the noun with which it is a name, and has a capital: *der Zweite Weltkrieg*. */
export const isNamePair: (adjective: Word, noun: Word) => boolean = pairTest(`
  erst:Weltkrieg zweit:Weltkrieg dritt:Reich|Welt kalt:Krieg dreißigjährig:Krieg vereinigt:Staat|Staaten|Königreich
  vereint:Nation|Nationen europäisch:Union|Kommission|Parlament|Zentralbank|Gerichtshof olympisch:Spiel|Sommerspiel|Winterspiel
  römisch:Reich osmanisch:Reich deutsch:Reich|Bahn|Bank|Bundestag französisch:Revolution schwarz:Meer rot:Kreuz|Armee|Meer
  tot:Meer indisch:Ozean pazifisch:Ozean atlantisch:Ozean nah:Osten|Ost mittler:Osten fern:Osten neu:Testament alt:Testament`);
