import { wordSet } from '@kelma/core/plugin';

// What grammar needs to know of a noun's meaning. All are in lower case.

/** People, and animals that one talks of as *er* or *sie*, whom no partner in *-in* gives away. */
export const PERSON_ENDING: RegExp =
  /(?:mann|frau|kind|mensch|person|mädchen|junge|vater|mutter|eltern|sohn|tochter|bruder|schwester|geschwister|onkel|tante|^oma|^opa|^mama|^papa|neffe|nichte|^dame|herr|leute|gast|baby|mitglied|^fan|^star|^boss|^opfer|familie|^team|gruppe|mannschaft|firma|polizei|regierung|hund|katze|^kater|pferd|kumpel|[^l]ling|^user|^admin|^braut|witwe)$/;

const MASS =
  wordSet(`wasser milch wein bier kaffee tee saft öl brot mehl zucker salz reis fleisch käse obst gemüse essen geld zeit
  arbeit luft sand holz gold stahl papier strom energie platz speicher hilfe liebe musik licht erfahrung spaß kraft
  sport verkehr müll software hardware schokolade suppe eis gas benzin material gepäck aufwand interesse hoffnung
  angst`);

export function isMass(noun: string): boolean {
  return MASS.has(noun) || /(?:speicherplatz|wasser|milch|^.{3,}geld)$/.test(noun);
}

/** They stay singular after a number: *3 Euro*, *5 Kilo*. */
const MEASURE =
  /^(?:euro|cent|dollar|pfund|mark|yen|rubel|prozent|promille|grad|kilo|(?:kilo|milli)?gramm|(?:kilo|mega|giga|tera)?(?:byte|bit|watt|hertz)|volt|ampere|stück|paar|dutzend|uhr|zoll|pixel|[kcm]?m|[km]?g|m?l|[kmgt]b|[km]?wh?|mah|[kmg]?hz|h|min|ps|hpa|kcal|°.?|%|eur|usd|chf|[a-z]{1,4}\/[a-z]{1,3})$/;

/** What they hold follows as it is: *ein Glas Wasser*. */
const CONTAINER =
  /^(?:glas|tasse|flasche|dose|becher|kanne|teller|schüssel|(?:ess|tee)?löffel|packung|paket|tüte|kiste|sack|eimer|scheibe|portion|prise|tafel|schluck|tropfen|menge|tonne|(?:milli)?liter|(?:kilo|zenti|milli)?meter|million|milliarde)$/;

const TIME =
  /(?:(?<!ver|be|bei|an|auf|ein|vor|nach|er|bundes|land|reichs)tag|woche|monat|jahr|jahrzehnt|jahrhundert|stunde|minute|sekunde|morgen|abend|nacht|zeit|wochenende|sommer|winter|herbst|frühling|^moment|augenblick|^mal|^uhr|^anfang|^beginn|^ende|^januar|^februar|^märz|^april|^mai|^juni|^juli|^august|^september|^oktober|^november|^dezember|^mittwoch|^weihnachten|^ostern|^zukunft|^ferien|^quartal|^saison|^weile)$/;

export function nounClass(noun: string): string | undefined {
  if (MEASURE.test(noun)) return 'measure';
  if (CONTAINER.test(noun)) return 'container';
  return TIME.test(noun) ? 'time' : undefined;
}
