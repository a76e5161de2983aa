import type { OrthographyRule, Word } from '@kelma/core/plugin';
import { omit } from '@kelma/core/plugin';
import { contraction, lastWordStart } from '@kelma/romance';

// Besoin *d'*eau, beaucoup *de* livres: *de* swallows *du*, *de la* and *des*.
export const articleAfterDe: OrthographyRule = {
  name: 'no partitive article after de',
  word: { upos: 'DET', Definite: 'Ind', where: ({ source }) => source === undefined },
  apply(article) {
    const { previous, lemma } = article;
    if (previous?.upos !== 'ADP' || (lemma === 'un' && article.Number !== 'Plur')) return;
    const last = previous.form.slice(lastWordStart(previous.form));
    if (last === 'de' || (last === 'sans' && lemma !== 'un')) omit(article);
  },
};

/** Il vient *de le* voir: a pronoun doesn't contract. Nor does the *Le* of a treebank's name. */
function isArticle(_: Word, next: Word): boolean {
  return next.upos === 'DET' ? next.form[0] === 'l' || !next.source : next.form.includes('quel');
}

// *Au* marché, *des* villes, *auquel*.
export const contractions: OrthographyRule = contraction(
  `à le au, à les aux, de le du, de les des, à lequel auquel, à lesquels auxquels, à lesquelles auxquelles,
  de lequel duquel, de lesquels desquels, de lesquelles desquelles`,
  isArticle,
);
