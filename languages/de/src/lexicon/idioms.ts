// Model-labelled.

import type { Word } from '@kelma/core/plugin';
import { pairTest } from './pairs.ts';

/** A phrase, with its preposition, and the verbs that it makes an idiom with. */
const isListed = pairTest(`
  an_Reihe:sein|kommen auf_Lager:haben auf_Markt:bringen|kommen auf_Suche:sein|machen auf_Weg:bringen|machen
  auf_Spiel:stehen|setzen auf_Strecke:bleiben auf_Welt:kommen|bringen außer_Acht:lassen außer_Kraft:setzen
  außer_Frage:stehen außer_Betrieb:sein|setzen|nehmen in_Angriff:nehmen in_Anspruch:nehmen in_Auftrag:geben
  in_Aussicht:stellen in_Betracht:kommen|ziehen in_Betrieb:nehmen|gehen|sein in_Bewegung:setzen|bringen
  in_Brand:setzen|stecken|geraten in_Dienst:stellen in_Empfang:nehmen in_Erfahrung:bringen in_Erinnerung:bleiben|rufen
  in_Erscheinung:treten in_Erwägung:ziehen in_Frage:kommen|stellen in_Gang:bringen|kommen|setzen
  in_Gefahr:bringen|geraten in_Griff:haben|bekommen in_Kauf:nehmen in_Kenntnis:setzen in_Kontakt:treten|kommen|bleiben
  in_Kraft:treten|setzen|sein|bleiben in_Lage:sein|versetzen|sehen in_Leben:rufen in_Ordnung:sein|bringen
  in_Rechnung:stellen in_Ruhe:lassen in_Schutz:nehmen in_Stich:lassen in_Verbindung:bringen|setzen|stehen
  in_Vergessenheit:geraten in_Weg:stehen|leiten in_Zweifel:ziehen in_Auge:fassen|behalten um_Leben:kommen
  unter_Beweis:stellen unter_Druck:setzen|geraten|stehen unter_Kontrolle:bringen|haben unter_Schutz:stellen|stehen
  unter_Vertrag:nehmen|stehen vor_Gericht:stellen zu_Abschluss:bringen|kommen zu_Ausdruck:bringen|kommen
  zu_Debatte:stehen zu_Einsatz:kommen|bringen zu_Ende:gehen|bringen|führen|sein zu_Fall:bringen zu_Folge:haben
  zu_Hilfe:kommen|nehmen zu_Kenntnis:nehmen zu_Last:legen|fallen zu_Opfer:fallen zu_Rechenschaft:ziehen
  zu_Schau:stellen zu_Seite:stehen zu_Sprache:bringen|kommen zu_Verantwortung:ziehen zu_Verfügung:stehen|stellen|haben
  zu_Welt:kommen|bringen zu_Wehr:setzen zu_Wort:kommen|melden zu_Ziel:haben|setzen zu_Zug:kommen
  Abschied:nehmen Bescheid:geben|sagen|wissen Bezug:nehmen Eindruck:machen Folge:leisten Gebrauch:machen Jagd:machen
  Platz:nehmen Rechnung:tragen Rücksicht:nehmen Schluss:machen Spaß:machen Stellung:nehmen Urlaub:machen Wert:legen
  aufmerksam:machen|werden bekannt:machen|geben|werden deutlich:machen|werden ernst:nehmen geheim:halten geltend:machen
  rückgängig:machen unterwegs:sein verantwortlich:machen zustande:bringen|kommen zugrunde:liegen|legen|gehen`);

/** Whether a phrase with nothing but its preposition and article makes an idiom with a verb: *in Frage* stellen. */
export function isIdiom(phrase: Word, verb: Word): boolean {
  const preposition = phrase.find('case');
  const lemma = preposition ? `${preposition.lemma} ${phrase.lemma}` : phrase.lemma;
  if (!isListed({ lemma }, verb)) return false;
  return phrase.dependents.every(({ base }) => base === 'case' || base === 'advmod' || (base === 'det' && preposition));
}
