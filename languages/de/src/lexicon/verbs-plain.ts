// Model-labelled.

import type { Words } from './entry.ts';
import { after, afterWithNoObject, BARE, PROMISES, STATES } from './frames.ts';

/** Verbs with the usual objects, of which something else has to be known. */
export const PLAIN_VERBS: Words = [
  { motion: 'goal', frames: [...BARE, ...after('an+Acc')], words: 'schicken' },
  { class: 'causing', reporting: true, frames: [...BARE, ...afterWithNoObject('auf+Acc')], words: 'hören' },
  { class: 'causing', frames: [...BARE, ...after('nach')], words: 'sehen' },
  { auxiliary: 'sein', passive: false, class: 'copula', frames: BARE, words: 'werden' },
  { bareNoun: 'predicate', measures: true, motion: 'goal', frames: BARE, words: 'fahren' },
  { bridge: true, class: 'causing', bareNoun: 'object', frames: BARE, words: 'lassen' },
  { bridge: true, class: 'modal', frames: BARE, words: 'dürfen können müssen sollen' },
  { bridge: true, class: 'modal', frames: [...BARE, { control: 'subject' }], words: 'möchten mögen wollen' },
  { class: 'causing', frames: BARE, words: 'fühlen spüren' },
  { motion: 'entering', frames: BARE, words: 'kommen' },
  { frames: PROMISES, words: 'vorgeben' },
  { auxiliary: 'either', frames: after('an+Acc'), words: 'abtreten herantreten' },
  { bareNoun: 'object', measures: true, frames: after('an+Acc'), words: 'geben' },
  {
    frames: after('an+Acc'),
    words: `abführen adressieren anbinden andocken anhängen ankoppeln aushändigen ausschütten auszahlen binden
      delegieren entrichten eskalieren fesseln funken heften heranreichen ketten knüpfen koppeln lehnen liefern nageln
      schrauben spenden übergeben übermitteln überreichen übersenden veräußern vererben verfüttern verkaufen verleihen
      vermieten vermitteln verpachten verschenken verschicken verschwenden versenden weitergeben weiterleiten
      weiterreichen weitersagen weiterverkaufen weitervermitteln zahlen zurückfallen zurückgeben zurückschicken
      zurücksenden zurückverweisen zurückzahlen zustellen`,
  },
  { motion: 'goal', frames: after('an+Acc'), words: 'senden' },
  { frames: [...after('auf+Acc'), ...after('an+Acc'), ...after('in+Acc')], words: 'übertragen' },
  { frames: [...after('auf+Acc'), ...after('an+Acc')], words: 'klopfen überweisen' },
  { auxiliary: 'either', frames: [...after('auf+Acc'), ...after('in+Acc')], words: 'stoßen' },
  { frames: [...after('auf+Acc'), ...after('in+Acc')], words: 'blicken einzahlen lenken verbannen' },
  { frames: [...afterWithNoObject('auf+Acc'), ...after('nach')], words: 'schauen' },
  { auxiliary: 'sein', frames: after('auf+Acc'), words: 'eingehen' },
  {
    frames: after('auf+Acc'),
    words: `abbilden abklopfen abrunden abwälzen aktualisieren anheben anrechnen ansetzen anstoßen anwenden aufrunden
      aufstocken ausrichten ausstrahlen ausweiten befristen begrenzen beschleunigen beziffern datieren deuten drosseln
      eingrenzen einschränken erhitzen erwärmen festsetzen feuern hauen heben herabsetzen heraufsetzen hinsehen
      hochladen horchen kürzen laden lauten migrieren mindern minimieren prallen projizieren prüfen reduzieren
      schätzen schießen schlagen senken sinnen skalieren spähen spritzen sprühen streuen taufen taxieren terminieren
      tippen überprüfen umbuchen umleiten umrüsten umschalten umschulen umstellen updaten upgraden veranschlagen
      verdoppeln vereidigen vergrößern verklagen verkleinern verkürzen verladen verlängern verlinken vermindern
      verringern vertagen vorverlegen weisen wetten zuschneiden`,
  },
  { intransitivePrefix: 'über', frames: after('auf+Acc'), words: 'überspringen' },
  { motion: 'entering', frames: after('auf+Acc'), words: 'treten verlagern' },
  { motion: 'goal', frames: after('auf+Acc'), words: 'legen verschieben werfen zurückkehren' },
  { motion: 'goal', scalar: true, frames: after('auf+Acc'), words: 'fallen' },
  { motion: 'other', frames: after('auf+Acc'), words: 'zurücksetzen' },
  { intransitivePrefix: 'über', frames: [...after('in+Acc'), ...after('an+Acc')], words: 'übergehen' },
  { frames: [...after('in+Acc'), ...after('auf+Acc')], words: 'gießen schütten' },
  { auxiliary: 'either', frames: after('in+Acc'), words: 'eintauchen vorstoßen' },
  {
    frames: after('in+Acc'),
    words: `abbiegen abschieben absteigen aufspalten aufsteigen beißen einbauen einbetten einbiegen einbinden
      einblenden einbrechen einbringen einflechten eingeben eingliedern einlaufen einlesen einliefern einmarschieren
      einordnen einpflegen einschließen einsortieren einspeisen einsperren einspielen einstufen eintauschen einteilen
      eintreten einwandern einwickeln einziehen emigrieren entsenden exportieren füllen geraten hüllen importieren
      integrieren investieren kleiden konvertieren pumpen spalten stopfen teilen transformieren übersetzen übersiedeln
      umbenennen umformen umrechnen umsiedeln umtauschen umwandeln unterteilen verschleppen versetzen vordringen
      vorrücken wickeln zerfallen zerlegen`,
  },
  { motion: 'entering', frames: after('in+Acc'), words: 'locken' },
  { frames: after('nach'), words: 'benennen filtern greifen ordnen riechen rufen sortieren suchen verlangen' },
  {
    auxiliary: 'either',
    words: `abblättern abbröckeln abdampfen abflachen abhauen abklingen abkratzen abkühlen abmagern absaufen absausen
      abschmieren abschwirren absplittern abstumpfen abziehen abzischen anbrechen anbrennen anlanden anrücken
      anschwirren antanzen antreten aufflammen aufkeimen aufleben aufplatzen aufquellen aufrücken aufschrecken
      auftauen ausbleichen ausbluten ausbrennen ausdörren ausfransen auskühlen ausleiern ausreißen ausrücken
      ausscheren ausschlüpfen ausschwärmen ausströmen austicken austrocknen auswuchern durchfahren durchknallen
      durchrosten durchrutschen durchschlüpfen durchweichen eindösen einfrieren einkehren einknicken einnicken
      einrasten einrosten einrücken einschnappen einschrumpfen einsinken eintrudeln emporsteigen entbrennen
      entschlummern erglühen ergrimmen ermüden erröten erschallen erschlaffen erstarken erstehen ertauben ertönen
      erzittern flitzen gesunden herbeieilen hereinbrechen hinauseilen hochschnellen hochschrecken implodieren kippen
      krepieren losziehen mutieren nachrutschen nachrücken niederbrennen niederknien sausen spurten stürmen tappen
      taumeln torkeln umknicken umschwenken untertauchen überschnappen überschwappen verblassen verbleichen verblühen
      verdorren verdrecken verduften vereinsamen verfahren verfetten verfilzen verfliegen vergilben verglimmen
      verglühen verhallen verhärten verkalken verkrusten verlanden verlottern vermodern vernarben veröden verpuffen
      verrauchen verrecken verrinnen verrohen verrotten verrutschen versanden versauern verschimmeln verschlammen
      verschmachten verschrumpeln versickern versiegen verspießern versteppen verstreichen verstummen versumpfen
      vertrocknen vertrotteln verwaisen verwelken verwildern verwittern verzagen volllaufen vorfahren vorpreschen
      vorschnellen vortreten wegbrechen wegdösen wegknicken wegkommen zerbersten zerbröckeln zerknallen zerkochen
      zerreißen zerrinnen zerschmelzen zersplittern zerspringen zerstieben zurückprallen zurückrudern
      zusammenschrumpfen zuschwellen`,
  },
  { auxiliary: 'sein', words: 'angehen durchgehen loswerden' },
  { auxiliary: 'sein', bareNoun: 'predicate', measures: true, motion: 'goal', words: 'laufen' },
  { auxiliary: 'sein', passive: false, bridge: true, class: 'copula', coherent: true, motion: 'none', words: 'sein' },
  { bareNoun: 'object', words: 'machen treiben' },
  { bareNoun: 'object', motion: 'entering', words: 'nehmen' },
  { bareNoun: 'predicate', words: 'Platz_nehmen Recht_haben' },
  { bareNoun: 'predicate', measures: true, words: 'spielen' },
  { bridge: true, words: 'anfangen beabsichtigen beginnen vorhaben wagen' },
  { bridge: true, coherent: true, words: 'pflegen' },
  { bridge: true, coherent: true, measures: true, words: 'brauchen' },
  { bridge: true, reporting: true, frames: [...STATES], words: 'meinen' },
  { class: 'copula', words: 'wirken' },
  { class: 'copula', reporting: true, bareNoun: 'predicate', measures: true, words: 'heißen' },
  { class: 'teaching', words: 'lernen' },
  { conjugation: 'WeakWithObject', words: 'erschrecken quellen schwellen' },
  {
    correlate: true,
    words: `ablehnen aushalten bevorzugen ertragen fertigbringen genießen hassen hinbekommen hinkriegen lieben
      unterlassen verabscheuen verdienen vermeiden vorziehen`,
  },
  { correlate: true, conjugation: 'WeakIfAchieved', words: 'schaffen' },
  { intransitivePrefix: 'durch', words: 'durchbrechen durchdringen durchlaufen' },
  { intransitivePrefix: 'um', words: 'umgehen' },
  { intransitivePrefix: 'über', words: 'überlaufen übertreten' },
  { measures: true, words: 'wiegen' },
  { motion: 'entering', words: 'fließen gelangen schieben wandern wechseln' },
  { motion: 'entering', auxiliary: 'either', words: 'rücken' },
  { motion: 'goal', words: 'auswandern fliegen kopieren reisen rennen springen stecken umziehen verreisen ziehen' },
  { motion: 'goal', scalar: true, words: 'steigen' },
  { motion: 'none', words: 'brennen kreisen leben leuchten schlafen schweben sitzen thronen wohnen' },
  { motion: 'none', conjugation: 'WeakWithObject', words: 'hängen' },
  { motion: 'other', words: 'einhalten einrichten eintreffen zurückhalten zurückkaufen' },
  { passive: false, words: 'bedeuten beinhalten besitzen existieren kennen umfassen' },
  { passive: false, coherent: true, words: 'bekommen kriegen' },
  { passive: false, bridge: true, class: 'copula', coherent: true, motion: 'none', words: 'scheinen' },
  { passive: false, bridge: true, coherent: true, bareNoun: 'object', measures: true, words: 'haben' },
  { passive: false, measures: true, words: 'betragen dauern' },
  { passive: false, reporting: true, frames: [...STATES], words: 'wissen' },
  { reporting: true, words: 'argumentieren befürchten beteuern betonen entgegnen erwidern vermuten' },
  { reporting: true, frames: [...STATES], words: 'bemerken' },
  { reporting: true, bareNoun: 'object', words: 'finden' },
  { scalar: true, words: 'absinken ansteigen anwachsen klettern schrumpfen sinken steigern wachsen' },
  { frames: afterWithNoObject('auf+Acc'), words: 'bauen gucken pfeifen' },
  // Nothing is odd about these. They are listed so that a message's words can be recognised.
  {
    words: `abbrechen abbestellen ablaufen abonnieren absenden abschließen aktivieren akzeptieren ändern anfordern anzeigen
      archivieren aufheben ausblenden ausführen auswählen bearbeiten beenden beheben behalten benötigen
      bestellen bewerten bezahlen blockieren buchen deaktivieren deinstallieren drucken duplizieren einreichen
      empfangen enden entsperren erfordern erhalten erneuern erreichen ersetzen erstellen erwähnen fehlschlagen
      freigeben funktionieren genehmigen herunterladen hinzufügen ignorieren installieren kaufen kommentieren
      konfigurieren kontaktieren leeren lesen löschen markieren planen reservieren sammeln schließen speichern
      starten stornieren synchronisieren überschreiben veröffentlichen verwalten verwenden verwerfen wählen
      wiederherstellen zusammenführen zuweisen`,
  },
];
