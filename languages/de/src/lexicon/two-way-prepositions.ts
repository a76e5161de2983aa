import { wordSet } from '@kelma/core/plugin';

/** The verbs, adjectives and nouns after which a two-way preposition has the accusative although nothing moves. */
export const TAKES_ACCUSATIVE: ReadonlyMap<string, ReadonlySet<string>> = new Map([
  [
    'auf',
    wordSet(`warten freuen hoffen achten aufpassen antworten reagieren verzichten verlassen konzentrieren vorbereiten
      beziehen hinweisen verweisen zugreifen klicken drücken tippen einigen beschränken begrenzen reduzieren erhöhen
      senken schätzen belaufen ankommen eingehen stoßen treffen zielen vertrauen setzen schauen blicken zeigen deuten
      hören zurückgreifen zurückführen zurückgehen auswirken einstellen spezialisieren berufen stützen drängen folgen
      entfallen übertragen verteilen prüfen aktualisieren zurücksetzen umstellen vertagen überweisen einzahlen umbuchen
      Rabatt Nachlass Garantie Vorfreude stolz böse neugierig gespannt eifersüchtig neidisch wütend angewiesen
      aufmerksam Antwort Hoffnung Recht Anspruch Hinweis Zugriff Einfluss Blick Lust Reaktion Angriff Anschlag Verzicht
      Rücksicht Bezug Auswirkung Druck Hinblick Aussicht Antrag Chance Wert Appetit Vorbereitung Verweis Effekt`),
  ],
  [
    'an',
    wordSet(`denken glauben erinnern gewöhnen wenden schreiben schicken senden richten verkaufen liefern übergeben geben
      zahlen weiterleiten weitergeben appellieren anpassen grenzen binden überweisen vermieten verteilen anschließen
      gewöhnt Brief Erinnerung Frage Glaube Gedanke Nachricht E-Mail Anforderung Appell Anschluss Dank Gruß Anlehnung`),
  ],
  [
    'in',
    wordSet(`verlieben verwandeln umwandeln übersetzen einteilen teilen aufteilen investieren einwilligen geraten
      eingreifen einsteigen eintreten einziehen eindringen integrieren verliebt Einblick Eintritt Eingriff Einstieg Weg
      Reise Rückkehr Investition Vertrauen Aufstieg Einzug Übersetzung unterteilen gliedern gehören`),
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
