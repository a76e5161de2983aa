import { wordClasses, wordSet } from '@kelma/core/plugin';

// The case or preposition that a verb gives its objects. The lists are model-labelled.

/** The case of a verb's only object, where it is not the accusative. */
export const OBJECT_CASES: ReadonlyMap<string, string> = wordClasses({
  Dat: `helfen danken folgen gefallen gehören antworten gratulieren vertrauen misstrauen trauen begegnen dienen drohen
    fehlen gehorchen gelingen misslingen genügen glücken nützen passen passieren schaden schmecken widersprechen zuhören
    zuschauen zusehen zustimmen ähneln gleichen entsprechen verzeihen raten abraten beistehen beitreten beiwohnen
    ausweichen weichen entkommen entgehen entfliehen entstammen einfallen auffallen imponieren missfallen schmeicheln
    unterliegen widerstehen winken zuwinken zulächeln wehtun leidtun guttun nachgeben nachlaufen nachgehen vorbeugen
    zuvorkommen entgegenkommen applaudieren assistieren kondolieren huldigen trotzen lauschen beipflichten aushelfen
    weiterhelfen zustehen zustoßen widerfahren geschehen bevorstehen obliegen erliegen einleuchten behagen nachfolgen
    nacheifern nachtrauern zureden zujubeln entgegenwirken standhalten angehören gegenüberstehen nahestehen unterstehen
    vorliegen gleichkommen vorstehen unterlaufen entgegenstehen entgegentreten innewohnen nachkommen vorausgehen`,
  Gen: 'gedenken bedürfen harren entraten ermangeln',
});

/** With a reflexive pronoun their object is genitive or dative: *sich des Geldes bemächtigen*, *sich dem Haus nähern*. */
export const REFLEXIVE_OBJECT_CASES: ReadonlyMap<string, string> = wordClasses({
  Gen: 'bemächtigen bedienen entledigen enthalten rühmen entsinnen vergewissern erbarmen erfreuen schämen',
  Dat: 'nähern anschließen widmen widersetzen anpassen unterwerfen unterziehen fügen beugen zuwenden entziehen ergeben stellen',
});

/** The person is accusative, and the thing too, or genitive: *ihn etwas fragen*, *ihn des Betrugs beschuldigen*. */
export const ACCUSATIVE_PERSON: ReadonlyMap<string, string> = wordClasses({
  Acc: `fragen lehren kosten abfragen bitten anrufen informieren benachrichtigen warnen überzeugen überreden auffordern
    zwingen erinnern ermutigen einladen beauftragen hinweisen`,
  Gen: 'beschuldigen bezichtigen verdächtigen anklagen berauben entheben',
});

/** Their object is dative if it is a person: *ich glaube ihm*, but *ich glaube es*. */
export const DATIVE_PERSON: ReadonlySet<string> = wordSet(
  'glauben vergeben befehlen erlauben verbieten kündigen sagen reichen stehen gehen liegen bleiben',
);

/** Beside a clause, their object is the one who is told: *ich empfehle dem Kunden zu warten*. */
export const DATIVE_BESIDE_CLAUSE: ReadonlySet<string> =
  wordSet(`empfehlen versprechen erzählen erklären mitteilen zeigen schreiben
  vorschlagen anbieten gestatten ermöglichen beibringen versichern berichten melden sagen befehlen erlauben verbieten`);

/** Their accusative is a thing, so a person is dative beside it: *ich verzeihe ihm den Fehler*. */
export const THING_OR_DATIVE: ReadonlySet<string> = wordSet('verzeihen antworten raten');

/** They never stand without a reflexive pronoun. */
export const ALWAYS_REFLEXIVE: ReadonlySet<string> =
  wordSet(`beeilen schämen bedanken erholen erkälten weigern verspäten ereignen befinden benehmen verlieben verirren
  sehnen bewerben erkundigen bemächtigen entschließen verbeugen nähern widersetzen`);

/** The preposition that a verb has instead of an accusative object. */
export const PREPOSITIONAL_OBJECTS: ReadonlyMap<string, string> = wordClasses({
  auf: 'warten verzichten reagieren zugreifen hoffen aufpassen basieren beruhen',
  an: 'teilnehmen zweifeln mitwirken',
  für: 'bedanken',
  über: 'nachdenken verfügen staunen',
  von: 'träumen profitieren',
});

/** The same, where the verb is reflexive: *sich an den Tag erinnern*. */
export const REFLEXIVE_PREPOSITIONS: ReadonlyMap<string, string> = wordClasses({
  an: 'erinnern gewöhnen beteiligen',
  auf: 'konzentrieren verlassen beziehen',
  für: 'interessieren entscheiden entschuldigen',
  in: 'verlieben',
  um: 'kümmern bewerben bemühen',
  über: 'freuen ärgern beschweren wundern',
  vor: 'fürchten',
});

/** Beside the person, the thing has a preposition: *bittet ihn um Geduld*, *dankt ihm für die Hilfe*. */
export const PREPOSITIONS_OF_THING: ReadonlyMap<string, string> = wordClasses({
  an: 'erinnern',
  auf: 'antworten hinweisen',
  bei: 'helfen',
  für: 'danken',
  mit: 'beauftragen drohen',
  um: 'bitten',
  über: 'informieren benachrichtigen',
  von: 'überzeugen abraten',
  vor: 'warnen',
  zu: 'gratulieren einladen auffordern überreden zwingen ermutigen',
});

/** With a reflexive pronoun, their person has *bei*: *sich bei ihm bedanken*. */
export const PERSON_WITH_BEI: ReadonlySet<string> = wordSet(
  'bedanken entschuldigen beschweren melden erkundigen bewerben',
);

/** A noun for a thing has a preposition, and a pronoun none: *denkt an den Urlaub*, but *denkt es*. */
export const PREPOSITIONS_OF_NOUN: ReadonlyMap<string, string> = wordClasses({ an: 'denken', auf: 'antworten' });

/** The verbs whose object may be anything but an accusative. */
export const GOVERNING: ReadonlySet<string> = new Set([
  ...OBJECT_CASES.keys(),
  ...REFLEXIVE_OBJECT_CASES.keys(),
  ...ACCUSATIVE_PERSON.keys(),
  ...DATIVE_PERSON,
  ...DATIVE_BESIDE_CLAUSE,
  ...PREPOSITIONAL_OBJECTS.keys(),
  ...REFLEXIVE_PREPOSITIONS.keys(),
  ...PREPOSITIONS_OF_THING.keys(),
  ...PREPOSITIONS_OF_NOUN.keys(),
]);

/** Their reflexive is dative beside a clause too: *ich stelle mir vor, dass …* */
export const DATIVE_REFLEXIVE: ReadonlySet<string> = wordSet(
  'vorstellen merken überlegen wünschen denken einbilden vornehmen erlauben leisten',
);
