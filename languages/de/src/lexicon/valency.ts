import { wordClasses, wordSet } from '@kelma/core/plugin';

// What verbs and adjectives ask of the phrases round them.

/** The case of a verb's only object, where it is not the accusative. */
export const OBJECT_CASES: ReadonlyMap<string, string> = wordClasses({
  Dat: `helfen danken folgen gefallen gehören antworten gratulieren vertrauen misstrauen trauen begegnen dienen drohen fehlen
    gehorchen gelingen misslingen genügen glücken nützen passen passieren schaden schmecken widersprechen zuhören
    zuschauen zusehen zustimmen ähneln gleichen entsprechen verzeihen raten abraten beistehen beitreten beiwohnen
    ausweichen weichen entkommen entgehen entfliehen entstammen einfallen auffallen imponieren missfallen schmeicheln
    unterliegen widerstehen winken zuwinken zulächeln wehtun leidtun guttun nachgeben nachlaufen nachgehen vorbeugen
    zuvorkommen entgegenkommen applaudieren assistieren kondolieren huldigen trotzen lauschen beipflichten aushelfen
    weiterhelfen zustehen zustoßen widerfahren geschehen bevorstehen obliegen erliegen einleuchten behagen nachfolgen
    nacheifern nachtrauern zureden zujubeln entgegenwirken standhalten angehören gegenüberstehen nahestehen
    unterstehen vorliegen gleichkommen vorstehen unterlaufen entgegenstehen entgegentreten innewohnen nachkommen vorausgehen`,
  Gen: 'gedenken bedürfen harren entraten ermangeln',
});

/** With a reflexive pronoun their object is genitive or dative: *sich des Geldes bemächtigen*, *sich dem Haus nähern*. */
export const REFLEXIVE_OBJECT_CASES: ReadonlyMap<string, string> = wordClasses({
  Gen: 'bemächtigen bedienen entledigen enthalten rühmen entsinnen vergewissern erbarmen erfreuen schämen',
  Dat: 'nähern anschließen widmen widersetzen anpassen unterwerfen unterziehen fügen beugen zuwenden entziehen ergeben stellen',
});

/** The person is accusative, and the thing too, or genitive: *ihn etwas fragen*, *ihn des Betrugs beschuldigen*. */
export const ACCUSATIVE_PERSON: ReadonlyMap<string, string> = wordClasses({
  Acc: `fragen lehren kosten abfragen bitten anrufen informieren benachrichtigen warnen überzeugen überreden auffordern zwingen
    erinnern ermutigen einladen beauftragen`,
  Gen: 'beschuldigen bezichtigen verdächtigen anklagen berauben entheben',
});

/** Their object is dative if it is a person: *ich glaube ihm*, but *ich glaube es*. */
export const DATIVE_PERSON: ReadonlySet<string> = wordSet(
  'glauben vergeben befehlen erlauben verbieten kündigen sagen',
);

/** Beside a clause, their object is the one who is told: *ich empfehle dem Kunden zu warten*. */
export const DATIVE_BESIDE_CLAUSE: ReadonlySet<string> =
  wordSet(`empfehlen versprechen erzählen erklären mitteilen zeigen schreiben
  vorschlagen anbieten gestatten ermöglichen beibringen versichern berichten melden sagen befehlen erlauben verbieten`);

/** *Es* stands in for the clause that is their object: *er liebt es zu schwimmen*. */
export const WITH_CORRELATE: ReadonlySet<string> = wordSet(
  'lieben hassen genießen schaffen ablehnen vermeiden vorziehen',
);

/** Their accusative is a thing, so a person is dative beside it: *ich verzeihe ihm den Fehler*. */
export const THING_OR_DATIVE: ReadonlySet<string> = wordSet('verzeihen antworten raten');

/** They never stand without a reflexive pronoun. */
export const ALWAYS_REFLEXIVE: ReadonlySet<string> =
  wordSet(`beeilen schämen bedanken erholen erkälten weigern verspäten ereignen
  befinden benehmen verlieben verirren sehnen bewerben erkundigen bemächtigen entschließen verbeugen nähern widersetzen`);

/** The preposition that a verb has instead of an accusative object. */
export const PREPOSITIONAL_OBJECTS: ReadonlyMap<string, string> = wordClasses({
  auf: 'warten verzichten reagieren zugreifen hoffen aufpassen',
  an: 'teilnehmen zweifeln',
  über: 'nachdenken verfügen staunen',
  von: 'träumen profitieren',
});

/** The same, where the verb is reflexive: *sich an den Tag erinnern*. */
export const REFLEXIVE_PREPOSITIONS: ReadonlyMap<string, string> = wordClasses({
  an: 'erinnern gewöhnen beteiligen',
  auf: 'konzentrieren verlassen beziehen',
  für: 'interessieren entscheiden',
  in: 'verlieben',
  um: 'kümmern bewerben bemühen',
  über: 'freuen ärgern beschweren wundern',
  vor: 'fürchten',
});

/** The verbs whose object may be anything but an accusative. */
export const GOVERNING: ReadonlySet<string> = new Set([
  ...OBJECT_CASES.keys(),
  ...REFLEXIVE_OBJECT_CASES.keys(),
  ...ACCUSATIVE_PERSON.keys(),
  ...DATIVE_PERSON,
  ...DATIVE_BESIDE_CLAUSE,
  ...PREPOSITIONAL_OBJECTS.keys(),
  ...REFLEXIVE_PREPOSITIONS.keys(),
]);

/** The verbs, adjectives and nouns after which a two-way preposition has the accusative although nothing moves. */
export const TAKES_ACCUSATIVE: ReadonlyMap<string, ReadonlySet<string>> = new Map([
  [
    'auf',
    wordSet(`warten freuen hoffen achten aufpassen antworten reagieren verzichten verlassen konzentrieren vorbereiten beziehen
      hinweisen verweisen zugreifen klicken drücken tippen einigen beschränken begrenzen reduzieren erhöhen senken schätzen
      belaufen ankommen eingehen stoßen treffen zielen vertrauen setzen schauen blicken zeigen deuten hören zurückgreifen
      zurückführen zurückgehen auswirken einstellen spezialisieren berufen stützen drängen folgen entfallen übertragen
      verteilen prüfen aktualisieren stolz böse neugierig gespannt eifersüchtig neidisch wütend angewiesen aufmerksam
      Antwort Hoffnung Recht Anspruch Hinweis Zugriff Einfluss Blick Lust Reaktion Angriff Anschlag Verzicht Rücksicht Bezug
      Auswirkung Druck Hinblick Aussicht Antrag Chance Wert Appetit Vorbereitung Verweis Effekt`),
  ],
  [
    'an',
    wordSet(`denken glauben erinnern gewöhnen wenden schreiben schicken senden richten verkaufen liefern übergeben geben zahlen
      weiterleiten weitergeben appellieren anpassen grenzen binden überweisen vermieten verteilen anschließen gewöhnt
      Brief Erinnerung Frage Glaube Gedanke Nachricht E-Mail Anforderung Appell Anschluss Dank Gruß Anlehnung`),
  ],
  [
    'in',
    wordSet(`verlieben verwandeln umwandeln übersetzen einteilen teilen aufteilen investieren einwilligen geraten eingreifen
      einsteigen eintreten einziehen eindringen integrieren verliebt Einblick Eintritt Eingriff Einstieg Weg Reise
      Rückkehr Investition Vertrauen Aufstieg Einzug Übersetzung unterteilen gliedern gehören`),
  ],
]);

/** After these, *über* is a place: any other has it as *about*, with the accusative. */
export const SITUATING: ReadonlySet<string> =
  wordSet(`sein hängen liegen stehen schweben sitzen wohnen befinden kreisen bleiben
  leuchten scheinen thronen leben schlafen brennen`);

/** Verbs whose *where* is *wohin*, and whose two-way preposition is accusative in a treebank. */
export const DIRECTED: ReadonlySet<string> =
  wordSet(`gehen fahren fliegen reisen laufen rennen ziehen legen stellen setzen stecken
  bringen schicken senden werfen fallen steigen springen führen verschieben kopieren umziehen fliehen zurückkehren`);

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

/** Their bare object is part of the predicate, so it is negated by *nicht*: *nicht Klavier spielen*. */
export const INCORPORATING: ReadonlySet<string> = wordSet('spielen fahren laufen heißen');

/** The case of a noun beside an adjective, where it is no accusative of measure. */
export const ADJECTIVE_CASES: ReadonlyMap<string, string> = wordClasses({
  Dat: `ähnlich treu dankbar bekannt fremd egal wichtig behilflich überlegen unterlegen peinlich lieb nahe gleich böse gewachsen
    vertraut unbekannt recht angenehm`,
  Gen: 'bewusst würdig verdächtig mächtig fähig überdrüssig sicher gewiss',
});

/** Their reflexive is dative beside a clause too: *ich stelle mir vor, dass …* */
export const DATIVE_REFLEXIVE: ReadonlySet<string> = wordSet(
  'vorstellen merken überlegen wünschen denken einbilden vornehmen erlauben leisten',
);
