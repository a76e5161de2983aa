import { wordList } from '@kelma/core/plugin';

/** The adjectives that stand before their noun, in their order there: un *autre joli petit* chat. */
export const PRENOMINAL_ADJECTIVES: readonly string[] =
  wordList(`quelque premier second deuxième troisième quatrième cinquième
  sixième septième huitième neuvième dixième dernier prochain nombreux autre même tel seul nouveau vrai faux excellent meilleur pire
  moindre beau joli bon mauvais vilain gentil bref long haut vaste grand gros jeune vieux petit demi`);
