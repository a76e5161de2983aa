// Nouns that decline as adjectives: *der Angestellte*, *ein Angestellter*. A lemma may be either form.

const either = (words: string): string => `(?:${words.trim().split(/\s+/).join('|')})`;

/** People. These also end compounds: *Bankangestellte*. */
const PERSON =
  either(`angestellt beamt abgeordnet bekannt verwandt erwachsen deutsch krank verlobt geliebt gefangen vorgesetzt
  beauftragt beschäftigt beteiligt betroffen verletzt angeklagt geflüchtet behindert gelehrt gesandt versichert
  verbündet berechtigt verstorben vermisst befragt industriell intellektuell kriminell konservativ liberal radikal
  verrückt betrunken hinterblieben bedienstet verurteilt beschuldigt geschädigt verwundet vertrieben gebildet verbannt
  ..iert jugendlich verantwortlich geistlich ehrenamtlich angehörig jährig ständig tätig süchtig verdächtig willig
  bedürftig heilig schuldig pflichtig adlig einheimisch arbeitslos obdachlos wohnungslos heimatlos staatenlos
  erwerbslos gehörlos prominent geschworen oppositionell sexuell offiziell sprachig stämmig geboren .gläubig mächtig
  farbig adelig begabt gefallen erkrankt gewählt verblieben indigen orthodox depressiv`);

const PERSON_ALONE = either(
  'tot fremd arm grün blind klein groß schwarz nächst liebst schwach älter ältest ärmst zweit dritt',
);

/** Present participles: *Studierende*; but not *Wochenende* or *Legende*. */
const PARTICIPLE = `${either(`sitz ..ier (?<!p)reis bild leb wes such zieh mitarbeit nehm leit teh ähl lern lehr forsch fahr tret führ
  nutz geb schaff treib rauch wohn handel werb les`)}end`;

const OF_PERSON = new RegExp(`(?:${PERSON}|^${PERSON_ALONE}|${PARTICIPLE})er?$|^(?:alte|gläubige|reiche)$`);

const OF_THING =
  /^(?:gut|bös|neu|best|schön|wichtigst|ganz|inner|äußer|wesentlich|richtig|üblich|allgemein|frei|neugeboren)es?$/;

/** *Höheres*, *Nützliches*, *das Dänische*; but not *Marktnische*, *Fische* or *Gemische*. */
const BY_SUFFIX = /..(?:isch|lich|ig|er|st|bar|sam)es$|...(?<![^aeinoä]n|[ft]|fr|gem|w)ische$/;

/** The letter of the usual gender, for a noun in lower case that declines as an adjective. */
export function adjectivalGender(noun: string): string | undefined {
  if (OF_THING.test(noun)) return 'N';
  if (OF_PERSON.test(noun)) return 'M';
  return BY_SUFFIX.test(noun) ? 'N' : undefined;
}
