import { type KnownName, knownNames } from '@kelma/romance';

export const NAMES: ReadonlyMap<string, KnownName> = knownNames({
  places: {
    Fem: `Afrique Afrique_du_Sud Albanie Algérie Allemagne Alsace Amérique Amérique_du_Nord Amérique_du_Sud Amérique_latine Andalousie
      Angleterre Aquitaine Arabie_saoudite Argentine Arménie Asie Australie Autriche Auvergne Bavière Belgique Biélorussie Birmanie
      Bolivie Bosnie Bourgogne Bretagne Bulgarie Californie Catalogne Chine Colombie Corée Corée_du_Nord Corée_du_Sud Corse
      Côte_d'Ivoire Croatie Écosse Égypte Espagne Estonie Éthiopie Europe Finlande Floride France Géorgie Grande-Bretagne Grèce
      Guadeloupe Guinée Guyane Hollande Hongrie Inde Indonésie Irlande Islande Italie Jamaïque Jordanie Lettonie Libye Lituanie
      Lorraine Macédoine Malaisie Martinique Mauritanie Moldavie Mongolie Namibie Normandie Norvège Nouvelle-Calédonie
      Nouvelle-Zélande Occitanie Océanie Palestine Picardie Pologne Provence République_tchèque Roumanie Russie Sardaigne Savoie Serbie
      Sibérie Sicile Slovaquie Slovénie Somalie Suède Suisse Syrie Tanzanie Thaïlande Toscane Tunisie Turquie Ukraine Wallonie Zambie`,
    Masc: `Afghanistan Angola Azerbaïdjan Bangladesh Belize Bénin Botswana Brésil Burkina_Faso Burundi Cambodge Cameroun Canada Chili
      Congo Costa_Rica Danemark Équateur Gabon Ghana Groenland Guatemala Honduras Irak Iran Japon Kazakhstan Kenya Kosovo Koweït Laos
      Liban Liechtenstein Luxembourg Mali Maroc Mexique Monténégro Mozambique Népal Nicaragua Niger Nigeria Ontario Ouganda Ouzbékistan
      Pakistan Panama Paraguay Pérou Portugal Qatar Royaume-Uni Rwanda Sénégal Soudan Sri_Lanka Tchad Texas Tibet Togo Uruguay Vatican
      Venezuela Vietnam Viêt_Nam Yémen Zimbabwe`,
    'Masc Plur': 'Balkans Émirats_arabes_unis États-Unis Pays-Bas',
    'Fem Plur': 'Alpes Antilles Bahamas Baléares Canaries Comores Maldives Philippines Pyrénées Seychelles',
  },
  barePlaces: {
    Masc: 'Berlin Bordeaux Israël Haïti Londres Lyon Madagascar Madrid Monaco Montréal Oman Paris Singapour Strasbourg Taïwan',
    Fem: 'Athènes Bruxelles Chypre Cuba Genève Lille Malte Marseille Nantes Nice Rome Toulouse Venise',
  },
  people: {
    Fem: `Agathe Agnès Alice Anaïs Anne Aude Béatrice Brigitte Carole Cécile Céleste Charlotte Chloé Claire Clémence Constance Diane
      Édith Élisabeth Esther Ève Fanny Florence Hélène Inès Irène Jade Jeanne Judith Laure Madeleine Manon Margaux Margot Marguerite
      Marion Mathilde Monique Nicole Odile Rachel Rose Sarah Simone Suzanne Thérèse Véronique Yvonne Zoé`,
    Masc: 'Antoine Élie Étienne Jérémie Luca Moïse Mustapha Sacha',
  },
});

/** The endings of women's first names. */
export const FEMININE_NAMES: RegExp = /(?:a|ie|ine|ette|elle|ée|enne|ise|ane|anne)$/;
