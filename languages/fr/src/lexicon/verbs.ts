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
  à: `accéder adhérer appartenir déplaire désobéir échapper mentir nuire obéir participer plaire recourir remédier renoncer résister
    ressembler réfléchir songer sourire succéder survivre téléphoner se_abonner se_adresser se_attendre se_fier se_habituer
    se_intéresser se_opposer`,
  de: `bénéficier dépendre douter jouir profiter se_apercevoir se_approcher se_emparer se_méfier se_moquer se_occuper se_plaindre
    se_rendre_compte se_servir se_soucier se_souvenir avoir_besoin avoir_envie avoir_peur`,
});

export const INFINITIVE_PREPOSITIONS: ReadonlyMap<string, string> = wordClasses({
  à: `aider apprendre arriver autoriser chercher commencer consister continuer contribuer encourager enseigner forcer hésiter inciter
    inviter obliger parvenir persister pousser renoncer réussir servir songer tarder tendre tenir veiller viser se_amuser se_apprêter
    se_attendre se_décider se_engager se_habituer se_mettre se_préparer
    agréable apte bon dernier difficile disposé facile impossible lent long premier prêt seul simple utile`,
  de: `accepter accuser achever arrêter cesser choisir conseiller convaincre craindre décider défendre demander dire empêcher envisager
    essayer éviter finir interdire menacer mériter négliger offrir ordonner oublier permettre persuader prévoir prier projeter promettre
    proposer rappeler recommander refuser regretter remercier reprocher rêver risquer suffire suggérer supplier tâcher tenter
    se_agir se_dépêcher se_efforcer se_excuser se_souvenir avoir_besoin avoir_envie avoir_peur`,
});

export const SUBJUNCTIVE_AFTER: ReadonlySet<string> =
  wordSet(`aimer attendre craindre demander désirer douter empêcher éviter exiger
  falloir interdire ordonner permettre préférer proposer recommander refuser regretter souhaiter suggérer vouloir
  content désolé dommage essentiel étonnant heureux important impossible indispensable nécessaire normal possible préférable ravi surpris triste urgent
  à_condition_que à_moins_que afin_que avant_que bien_que de_crainte_que de_peur_que en_attendant_que jusqu'à_ce_que pour_que pourvu_que
  quoique sans_que`);

export const BRIDGE_VERBS: ReadonlySet<string> =
  wordSet(`aimer aller compter croire désirer devoir espérer essayer estimer faire falloir
  penser pouvoir préférer sembler souhaiter supposer vouloir`);
