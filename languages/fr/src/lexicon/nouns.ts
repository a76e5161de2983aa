import { wordSet } from '@kelma/core/plugin';
import { type NominalDifferences, Nominals, type NominalTables } from '@kelma/romance';
import { COLOURS, COMPOUND_PARTS } from './compounds.ts';
import * as TABLES from './nominals.generated.ts';

export const nominalDifferences = (tables: NominalTables): NominalDifferences => ({
  tables,
  compounds: COMPOUND_PARTS,
  colours: COLOURS,
  agentNouns: /^[^ -]{3,}(?:eur|ien|ier)$/,
});

export const nominals: Nominals = new Nominals(nominalDifferences(TABLES));

export const PEOPLE: ReadonlySet<string> =
  wordSet(`abonné acheteur acteur adjoint administrateur adolescent adulte adversaire agent
  agriculteur ambassadeur ami animateur apprenti arbitre architecte assistant athlète auteur avocat banquier bébé bénévole berger
  boucher boulanger cadet caissier camarade candidat capitaine champion chanteur chauffeur chef chercheur chirurgien citoyen client
  coiffeur collaborateur collègue commerçant compagnon comptable concierge conducteur conseiller consommateur copain cousin créateur
  cuisinier dame danseur délégué député dessinateur destinataire développeur directeur dirigeant docteur écolier écrivain éditeur
  élève électeur employé employeur enfant ennemi enseignant entraîneur époux étranger étudiant expert facteur femme fermier fiancé
  fille fils fonctionnaire fondateur frère gagnant garçon gardien gens gérant grand-mère grand-père habitant héros homme individu
  infirmier informaticien ingénieur inspecteur instituteur invité jardinier joueur juge libraire locataire lycéen madame maire maître
  malade maman marchand mari marin mécanicien médecin membre mère ministre monsieur musicien neveu nièce officier oncle ouvrier papa
  parent partenaire participant passager patient patron paysan peintre père personne pharmacien philosophe photographe pilote
  poète policier pompier président prêtre prince prisonnier professeur programmeur propriétaire rédacteur reine représentant
  responsable roi salarié scientifique secrétaire sénateur serveur sœur soldat spectateur stagiaire tante technicien témoin
  traducteur travailleur utilisateur vendeur victime visiteur voisin voleur voyageur`);

export const MASS_NOUNS: ReadonlySet<string> =
  wordSet(`aide air alcool argent attention autonomie batterie beurre bois bonheur brouillard bruit café carburant chaleur chance
  chocolat circulation confiance confiture courage crème eau électricité énergie espace essence expérience farine fromage gaz glace
  huile humidité lait mémoire miel monde musique neige nourriture or pain papier patience place plaisir pluie poivre pollution
  poussière retard riz sable sang sel soleil sommeil soupe sport stock stockage stress succès sucre temps thé trafic travail vent
  viande vin`);

export const PLURAL_NOUNS: ReadonlySet<string> =
  wordSet(`alentours archives arrhes ciseaux condoléances coordonnées décombres environs
  fiançailles frais funérailles gens honoraires mathématiques mœurs obsèques ténèbres vacances vivres`);

export const PLACES: ReadonlySet<string> =
  wordSet(`aéroport bibliothèque bureau campagne capitale cinéma école endroit gare hôpital hôtel île
  lieu magasin maison marché musée pays piscine plage quartier région restaurant rue théâtre université usine village ville`);
