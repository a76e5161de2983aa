import { type Orthography, type OrthographyRule, omit, type Word } from '@kelma/core/plugin';
import { contraction, lastWordStart, symbols } from '@kelma/romance';
import { withLigature } from '../lexicon/ligature.ts';
import { adverbTout, elision, liaisonForms } from './elision.ts';
import { deictics, enclitics } from './hyphens.ts';
import { spacing } from './spacing.ts';

// Besoin *d'*eau, beaucoup *de* livres: *de* swallows *du*, *de la* and *des*.
const articleAfterDe: OrthographyRule = {
  name: 'no partitive article after de',
  word: { upos: 'DET', Definite: 'Ind', where: ({ source }) => source === undefined },
  apply(article) {
    const { previous, lemma } = article;
    if (previous?.upos !== 'ADP' || (lemma === 'un' && article.Number !== 'Plur')) return;
    const last = previous.form.slice(lastWordStart(previous.form));
    if (last === 'de' || (last === 'sans' && lemma !== 'un')) omit(article);
  },
};

const ligature: OrthographyRule = {
  name: 'oe is œ',
  word: {
    upos: ['NOUN', 'VERB', 'ADJ'],
    where: ({ source, lemma }) => !source && (lemma.includes('oe') || lemma.startsWith('Oe')),
  },
  apply(word) {
    word.form = withLigature(word.form);
  },
};

/** Il vient *de le* voir: a pronoun doesn't contract. Nor does the *Le* of a treebank's name. */
function isArticle(_: Word, next: Word): boolean {
  return next.upos === 'DET' ? next.form[0] === 'l' || !next.source : next.form.includes('quel');
}

const contractions = contraction(
  `à le au, à les aux, de le du, de les des, à lequel auquel, à lesquels auxquels, à lesquelles auxquelles,
  de lequel duquel, de lesquels desquels, de lesquelles desquelles`,
  isArticle,
);

export const orthography: Orthography = {
  rules: [
    ligature,
    articleAfterDe,
    enclitics,
    deictics,
    adverbTout,
    liaisonForms,
    elision,
    contractions,
    symbols,
    spacing,
  ],
};
