import { wordClasses, wordSet } from '@kelma/core/plugin';

/** Verbs whose compound tenses have *être*. */
export const WITH_ETRE: ReadonlySet<string> =
  wordSet(`advenir aller apparaître apparaitre arriver décéder devenir échoir éclore
  intervenir mourir naître naitre partir parvenir provenir réapparaître redevenir renaître repartir rester retomber revenir
  survenir tomber venir`);

/** Verbs that have it when they have no object: il *est* sorti, but il *a* sorti le chien. */
export const WITH_EITHER: ReadonlySet<string> =
  wordSet(`descendre entrer monter passer redescendre remonter rentrer repasser
  ressortir retourner sortir`);

export const PRONOMINAL: ReadonlySet<string> =
  wordSet(`absenter abstenir accouder accroupir acharner agenouiller avérer blottir
  démener désister ébattre écrier écrouler efforcer emparer empresser enfuir enquérir entraider envoler éprendre évader évanouir
  évertuer exclamer extasier fier formaliser immiscer ingénier insurger méfier méprendre moquer obstiner prosterner raviser rebeller
  réfugier repentir soucier souvenir suicider targuer`);

/** Verbs whose second person is a dative: ils *se* sont parlé; il *lui* téléphone. */
export const DATIVE_VERBS: ReadonlySet<string> =
  wordSet(`appartenir convenir déplaire désobéir demander dire écrire mentir nuire obéir
  parler permettre plaire promettre répondre ressembler rire sourire succéder suffire survivre téléphoner`);

export const OBJECT_PREPOSITIONS: ReadonlyMap<string, string> = wordClasses({
  à: `aboutir accéder adhérer appartenir consentir contribuer correspondre déplaire désobéir échapper équivaloir
    mentir nuire obéir participer plaire procéder réagir recourir réfléchir remédier renoncer résister ressembler
    songer sourire subvenir succéder survivre téléphoner se_abonner se_adresser se_attendre se_conformer
    se_connecter se_fier se_habituer se_inscrire se_intéresser se_joindre se_limiter se_opposer se_référer`,
  de: `avoir_besoin avoir_envie avoir_peur bénéficier découler dépendre douter jouir profiter résulter se_agir
    se_apercevoir se_approcher se_contenter se_débarrasser se_déconnecter se_désabonner se_désinscrire se_éloigner
    se_emparer se_inquiéter se_méfier se_moquer se_occuper se_plaindre se_réjouir se_rendre_compte
    se_servir se_soucier se_souvenir se_tromper`,
});

export const INFINITIVE_PREPOSITIONS: ReadonlyMap<string, string> = wordClasses({
  à: `aider amener apprendre arriver aspirer autoriser chercher commencer condamner consentir consister continuer contraindre
    contribuer échouer encourager enseigner forcer habituer hésiter inciter inviter obliger parvenir peiner persister pousser renoncer
    réussir servir songer tarder tendre tenir veiller viser
    se_amuser se_apprêter se_attendre se_décider se_engager se_entraîner se_habituer se_limiter se_mettre se_obstiner se_préparer
    se_refuser se_résoudre
    agréable apte autorisé bon dernier destiné déterminé difficile disposé facile habitué impossible invité lent long nombreux occupé
    premier prêt rapide seul simple utile`,
  de: `accepter accuser achever arrêter attendre cesser charger choisir conseiller convaincre convenir craindre décider déconseiller
    défendre demander dire dispenser dissuader empêcher entreprendre envisager essayer éviter exiger féliciter finir interdire jurer
    manquer menacer mériter négliger offrir omettre ordonner oublier pardonner permettre persuader prévoir prier projeter promettre
    proposer rappeler recommander redouter refuser regretter remercier reprocher rêver risquer soupçonner suffire suggérer supplier
    tâcher tenter avoir_besoin avoir_envie avoir_hâte avoir_honte avoir_peur avoir_raison avoir_tort prendre_soin
    se_abstenir se_agir se_assurer se_contenter se_dépêcher se_efforcer se_empresser se_étonner se_excuser se_hâter se_occuper
    se_plaindre se_réjouir se_souvenir se_vanter`,
});

export const SUBJUNCTIVE_AFTER: ReadonlySet<string> =
  wordSet(`accepter adorer aimer apprécier attendre avoir_besoin avoir_envie avoir_hâte avoir_peur craindre demander déplorer désirer
  détester douter empêcher éviter exiger falloir importer interdire mériter nécessiter ordonner permettre préférer proposer réclamer
  recommander redouter refuser regretter souhaiter suffire suggérer tolérer valoir_mieux vouloir se_attendre se_étonner se_pouvoir
  se_réjouir
  bon content déçu désolé dommage essentiel étonnant étonné fier heureux important impossible improbable indispensable inutile
  nécessaire normal obligatoire possible préférable rare ravi regrettable souhaitable surpris temps triste urgent utile
  à_ce_que à_condition_que à_moins_que afin_que avant_que bien_que de_crainte_que de_façon_que de_manière_que de_peur_que d'ici_que
  en_attendant_que jusqu'à_ce_que pour_que pourvu_que quoique sans_que`);

export const BRIDGE_VERBS: ReadonlySet<string> =
  wordSet(`aimer aller compter croire désirer devoir espérer essayer estimer faire falloir
  penser pouvoir préférer sembler souhaiter supposer vouloir`);
