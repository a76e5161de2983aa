// Model-labelled.

import type { Words } from './entry.ts';
import { after, governs, object } from './frames.ts';

/** The class orders adjectives before a noun. An object is a noun among its modifiers: *dem Vater* ähnlich. */
export const ADJECTIVES: Words = [
  { frames: governs('an+Acc'), words: 'gebunden gewöhnt' },
  { frames: governs('an+Dat'), words: 'beteiligt interessiert schuld' },
  {
    frames: governs('auf+Acc'),
    words: 'angewiesen ausgerichtet bedacht erpicht fixiert gefasst spezialisiert stolz versessen vorbereitet',
  },
  { frames: governs('für'), words: 'verantwortlich zuständig' },
  { frames: governs('mit'), words: 'beschäftigt einverstanden' },
  { frames: governs('von'), words: 'abhängig besessen entfernt überzeugt' },
  { frames: [...object('Dat'), ...after('auf+Acc')], words: 'böse' },
  { class: 'determining', frames: object('Dat'), words: 'gleich' },
  { class: 'opinion', frames: object('Dat'), words: 'wichtig' },
  {
    frames: object('Dat'),
    words: `abgeneigt abträglich ähnlich angeboren angemessen angenehm ausgeliefert ausgesetzt behilflich bekannt
      dankbar dienlich ebenbürtig egal ergeben fern förderlich fremd gefällig gehorsam geläufig gemäß gewachsen
      gewogen gleichgültig gnädig heilig hold hörig klar lästig lieb nachempfunden nah nahe nützlich peinlich
      rätselhaft recht schleierhaft suspekt sympathisch treu übergeordnet überlegen unähnlich unangenehm unbegreiflich
      unbekannt unerklärlich unerträglich unheimlich unklar unsympathisch untergeordnet unterlegen unterstellt untreu
      unverständlich verfallen verhasst verständlich vorbehalten willkommen wohlgesinnt zugänglich zugehörig zugetan
      zuträglich zuwider`,
  },
  {
    frames: object('Gen'),
    words: `bedürftig bewusst gewiss habhaft kundig mächtig schuldig sicher überdrüssig unwürdig verdächtig würdig`,
  },
  { frames: object('an+Acc'), words: 'adressiert angelehnt angepasst gerichtet' },
  { frames: object('an+Dat'), words: 'arm erkrankt reich' },
  {
    frames: object('auf+Acc'),
    words: `anwendbar aufmerksam ausgelegt befristet begrenzt beschränkt eifersüchtig gespannt neidisch neugierig
      sauer scharf wütend zornig zurückzuführen`,
  },
  {
    frames: object('für'),
    words: `anfällig ausschlaggebend berühmt bezeichnend blind charakteristisch empfänglich entscheidend erforderlich
      geeignet gefährlich gültig haftbar maßgeblich notwendig offen qualifiziert reif relevant repräsentativ schädlich
      sensibel taub tauglich typisch unentbehrlich unerlässlich ungeeignet verbindlich wesentlich zugelassen`,
  },
  { frames: object('gegen'), words: 'allergisch empfindlich immun machtlos resistent' },
  {
    frames: object('in+Acc'),
    words: 'eingebunden integriert involviert unterteilt verliebt vernarrt vertieft verwickelt',
  },
  {
    frames: object('mit'),
    words: `ausgestattet befreundet einig fertig gefüllt identisch kompatibel konform überfordert unvereinbar
      unzufrieden verbunden vereinbar verfeindet vergleichbar verheiratet verknüpft verlobt versehen vertraut verwandt
      zufrieden`,
  },
  { frames: object('nach'), words: 'gierig hungrig süchtig verrückt' },
  {
    frames: object('von'),
    words: `angetan ausgenommen beeindruckt befreit begeistert betroffen enttäuscht erschöpft fasziniert frei genervt
      geprägt gerührt müde überwältigt umgeben unabhängig verschieden`,
  },
  { class: 'opinion', frames: object('zu'), words: 'nett' },
  {
    frames: object('zu'),
    words: `analog äquivalent aufgelegt befugt berechtigt bereit brutal ehrlich entschlossen fähig fair frech
      freundlich gemein geneigt gezwungen grausam großzügig höflich imstande parallel proportional senkrecht unfähig
      unfair unfreundlich ungerecht verpflichtet zärtlich`,
  },
  {
    frames: object('über+Acc'),
    words: `aufgebracht besorgt bestürzt betrübt beunruhigt empört entrüstet entsetzt entzückt erfreut erleichtert
      erstaunt froh glücklich informiert schockiert traurig überrascht unglücklich verärgert verblüfft verwundert`,
  },
  { class: 'age', words: 'alt altmodisch antik frisch jung modern nagelneu neu uralt' },
  {
    class: 'colour',
    words: `beige blau bläulich blond braun bräunlich bunt dunkelblau dunkelgrün dunkelrot gelb grau grün hellblau
      hellgrün lila orange pink rosa rot rotbraun rötlich schwarz türkis violett weiß`,
  },
  { class: 'determining', words: 'beide dritt einzig erst folgend letzt mehrere nächst übrig viel wenig zweit' },
  { class: 'further', words: 'ander divers einzeln sonstig weiter zahlreich' },
  {
    class: 'opinion',
    words: `ausgezeichnet billig elegant fantastisch furchtbar gemütlich großartig gut hässlich herrlich hervorragend
      hübsch interessant köstlich langweilig lecker prächtig schlecht schön schrecklich teuer toll wunderbar
      wunderschön wundervoll`,
  },
  {
    class: 'origin',
    words: `afrikanisch ägyptisch amerikanisch arabisch asiatisch australisch bayerisch belgisch brasilianisch
      britisch chinesisch dänisch deutsch eisern englisch europäisch finnisch französisch gläsern golden griechisch
      hölzern indisch irisch italienisch japanisch kanadisch ledern mexikanisch niederländisch norwegisch
      österreichisch polnisch portugiesisch römisch russisch schottisch schwedisch schweizerisch seiden silbern
      spanisch steinern tschechisch türkisch ukrainisch ungarisch`,
  },
  {
    class: 'size',
    words: `breit dick dünn eng flach gigantisch groß hoch klein kurz lang mittelgroß niedrig riesig schlank schmal
      tief winzig`,
  },
  { bridge: false, words: 'unschlüssig unsicher' },
];
