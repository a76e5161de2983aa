import { chooser, hasComma, hasQuestionMark, isNoun, type Pattern, type Relation, type Word } from '@kelma/core/plugin';
import { usualConjugation } from '../../lexicon/conjugations.ts';
import { COORDINATORS, SUBORDINATORS } from '../../lexicon/conjunctions.ts';
import { AMOUNTS, NAME_STARTS } from '../../lexicon/treebanks.ts';

export const isYear = ({ lemma }: Word): boolean => /^(?:1\d|20)\d\d$/.test(lemma);

/** *1997*, *im Februar*, *jeden Tag*. */
export function tellsTime(phrase: Word): boolean {
  return phrase.rel === 'obl:tmod' || isYear(phrase) || (isNoun(phrase) && phrase.entry.class === 'time');
}

/** *Sechs Jahre*, *150 m*. */
export const isMeasure = (noun: Word): boolean => noun.entry.class !== undefined && noun.find('nummod') !== undefined;

function isParticle({ xpos, lemma, upos, base, head, dependents }: Word): boolean {
  if (dependents.length > 0 || xpos !== undefined) return dependents.length === 0 && xpos === 'PTKVZ';
  const mayBeOne = base === 'mark' && upos !== 'SCONJ' && lemma !== 'zu' && lemma !== 'um';
  return mayBeOne && usualConjugation(lemma + head?.lemma).particle === lemma;
}

/** Größer *als er*, so groß *wie er denkt*; not arbeitet *als Lehrer*, or *als er kam,* war sie größer. */
function isComparison(phrase: Word): boolean {
  const head = phrase.head as Word;
  if (phrase.base === 'advcl' && (head.upos !== 'ADJ' || hasComma(phrase, 'after'))) return false;
  const links = phrase.all(phrase.base === 'advcl' ? 'mark' : 'case').map(({ lemma }) => lemma);
  if (links.includes('wie')) return head.all('advmod').some(({ lemma }) => lemma.endsWith('so'));
  return (
    links.includes('als') &&
    (head.Degree === 'Cmp' || head.lemma === 'anders' || (links.length > 1 && phrase.base === 'obl'))
  );
}

const verb: Pattern = { upos: ['VERB', 'AUX'] };
const noVerb: Pattern = { not: verb };
const clause: Pattern = { not: { ...noVerb, lacks: { rel: 'cop' } } };
const link: Pattern = { rel: ['advmod', 'cc', 'case', 'mark'], head: clause };
const opensSentence: Pattern = { lacks: { rel: 'cc' }, where: (head) => !hasQuestionMark(head) };
const attribute: Pattern = { rel: 'nmod', where: ({ rel }) => rel === 'nmod' };
const bareAttribute: Pattern = { ...attribute, lacks: { rel: 'case' } };
const plainNoun: Pattern = {
  upos: ['NOUN', 'PROPN', 'PRON', 'NUM', 'DET', 'X'],
  lacks: { rel: 'amod' },
  where: ({ xpos }) => xpos !== 'ADJA',
};
const bareName: Pattern = { ...attribute, upos: 'PROPN', lacks: { rel: ['case', 'det', 'amod'] } };

/** Treebanks differ in some relations, and err in others. The first row that fits gives the one that the rules expect. */
const expected = chooser<Relation>([
  // Ruft *an*.
  [{ rel: ['mark', 'advmod'], head: verb, where: isParticle }, 'compound:prt'],
  // Sowohl Tee *als* auch Kaffee; nicht *nur* Tee.
  [{ rel: 'cc', lemma: ['als', 'wie'], head: { rel: 'conj', has: { rel: 'advmod', lemma: 'auch' } } }, 'cc'],
  [{ rel: 'cc', lemma: 'nur', head: { has: { rel: ['advmod', 'cc'], lemma: 'nicht' } } }, 'advmod'],
  [{ rel: 'cc', lemma: 'nicht', head: { has: { rel: ['advmod', 'cc'], lemma: 'nur' } } }, 'advmod'],
  // *Wie* oben erwähnt.
  [
    {
      rel: 'advmod',
      lemma: 'wie',
      head: { upos: 'VERB', rel: ['parataxis', 'advcl'], lacks: { rel: ['nsubj', 'mark'] } },
    },
    'mark',
  ],
  // A tag is a surer witness of what links a clause than a relation is: *obwohl* es regnet; *also* gehe ich.
  [{ ...link, lemma: [...SUBORDINATORS] }, 'mark'],
  [{ ...link, not: { lemma: 'so' }, where: ({ xpos }) => xpos === 'KOUS' || xpos === 'KOUI' }, 'mark'],
  [{ ...link, not: [{ rel: 'advmod' }, { lemma: [...COORDINATORS] }], where: ({ xpos }) => xpos === 'ADV' }, 'advmod'],
  [{ rel: 'cc', lemma: 'bis', head: clause }, 'mark'],
  [{ rel: 'cc', lemma: 'jedoch', head: clause }, 'advmod'],
  // Er sucht, findet *aber* nichts.
  [{ rel: 'cc', lemma: 'aber', head: { rel: 'conj', VerbForm: 'Fin', lacks: { rel: ['nsubj', 'expl'] } } }, 'advmod'],
  // Gilt *als* sicher; erklärt es *für* beendet, where the word hangs from the verb.
  [
    {
      rel: 'cc',
      lemma: ['als', 'wie', 'für'],
      head: { not: [verb, { rel: 'conj', lacks: { rel: 'advmod' }, where: (word) => word.all('cc').length === 1 }] },
    },
    'case',
  ],
  [{ rel: 'cc', lemma: ['als', 'für'], head: { ...verb, has: { rel: 'xcomp' } } }, 'xcomp:mark'],
  // *Naja*, es geht. *Doch* es geht.
  [{ rel: 'advmod', where: ({ xpos }) => xpos === 'ITJ' }, 'discourse'],
  [{ rel: 'advmod', lemma: 'doch', head: { ...opensSentence, rel: 'root' } }, 'cc'],
  [{ rel: 'advmod', lemma: 'denn', head: { ...opensSentence, rel: ['root', 'conj'] } }, 'cc'],
  // *Kurz* vor dem Ende; but in *ganz* Europa, der *fachlich* zuständige Minister.
  [{ rel: 'advmod:attr', not: { lemma: 'ganz' }, lacks: { rel: 'punct' }, head: plainNoun }, 'advmod'],
  [{ rel: 'dep', upos: ['NOUN', 'PROPN', 'NUM'], head: verb }, 'obl'],
  [{ rel: 'dep', upos: 'DET', head: noVerb }, 'det'],
  [{ rel: 'dep', upos: 'ADP', head: noVerb }, 'case'],
  [{ rel: 'dep', upos: 'ADJ', head: { upos: 'NOUN' }, lacks: { rel: ['punct', 'case'] } }, 'amod'],
  [{ rel: 'dep', upos: 'NUM', head: { upos: 'NOUN', Number: 'Plur' }, lacks: {} }, 'nummod'],
  [{ rel: 'dep', upos: 'CCONJ', lemma: [...COORDINATORS], lacks: {} }, 'cc'],
  // *Bundeskanzler* Helmut Kohl.
  [{ rel: 'dep', upos: 'NOUN', head: { upos: 'PROPN' }, where: ({ entry }) => entry.kind === 'person' }, 'compound'],
  // *Unter anderem* ein Buch.
  [{ rel: 'det', upos: 'DET', has: { rel: 'case' }, where: ({ xpos }) => xpos === 'PIS' }, 'advmod'],
  // Aus dem Haus *heraus*; trotz *geleisteter* Arbeit.
  [{ rel: 'mark', upos: 'ADV', head: { upos: 'NOUN', lacks: { rel: 'cop' } } }, 'advmod'],
  [{ rel: 'acl', upos: 'ADJ', lacks: { rel: ['punct', 'cop'] }, where: ({ xpos }) => xpos === 'ADJA' }, 'amod'],
  // Gibt *zu denken*; der Plan, *zu gehen*.
  [{ rel: 'acl', head: verb, has: { rel: 'mark', lemma: 'zu' }, lacks: { rel: 'punct' } }, 'xcomp'],
  [{ rel: ['xcomp', 'ccomp'], head: { upos: 'NOUN', lacks: { rel: 'cop' } } }, 'acl'],
  // Ist *mit dir* zufrieden; war *1997* Leiter.
  [{ ...attribute, head: verb }, 'obl'],
  [{ ...attribute, head: { upos: ['ADJ', 'ADV'] }, not: { Case: 'Gen', lacks: { rel: 'case' } } }, 'obl'],
  [
    { rel: 'nmod', head: { has: { rel: 'cop' } }, not: [{ Case: 'Gen' }, { rel: 'nmod:poss' }], where: tellsTime },
    'obl',
  ],
  // Wurde *1956* Referent.
  [{ ...attribute, head: { rel: 'xcomp', upos: 'NOUN' }, not: { Case: 'Gen' }, where: tellsTime }, 'obl'],
  // Fünf *bis sechs* Meter.
  [
    {
      ...attribute,
      upos: 'NUM',
      has: { rel: 'case', lemma: 'bis' },
      head: { upos: 'NOUN', lacks: { rel: 'det', lemma: 'der' } },
      not: { where: isYear },
    },
    'nummod',
  ],
  // *Etwas* Bier, für *uns* Gäste, *deren* Partys, *drei Millionen* Menschen, *sechs Jahre* Haft.
  [
    { rel: 'nmod', upos: 'PRON', lacks: { rel: 'case' }, where: ({ xpos }) => xpos === 'PIAT' || xpos === 'ART' },
    'det',
  ],
  [{ ...bareAttribute, lemma: ['wir', 'ihr'] }, 'det'],
  [{ ...bareAttribute, lemma: 'der', Case: ['Nom', 'Acc', 'Dat'], lacks: {}, head: { lacks: { rel: 'det' } } }, 'det'],
  [{ ...attribute, upos: 'PRON', lemma: ['der', 'wer'], lacks: { rel: ['case', 'acl'] } }, 'nmod:poss'],
  [{ ...bareAttribute, lemma: AMOUNTS, not: [{ Case: 'Gen' }, { has: { rel: 'det', lemma: 'der' } }] }, 'nummod'],
  [
    { rel: 'nmod', head: { upos: 'NOUN', lacks: { rel: 'det' } }, where: (noun) => noun.size === 2 && isMeasure(noun) },
    'nummod',
  ],
  // *Pfitzners* Oper, *Le* Mans.
  [{ ...bareName, Case: 'Gen', head: { upos: 'NOUN', lacks: { rel: 'det' } } }, 'nmod:poss'],
  [{ ...bareName, lemma: NAME_STARTS, head: { upos: 'PROPN' } }, 'compound'],
]);

/** CoNLL-U output keeps the input's relation. */
export function settleRelation(word: Word): void {
  const rel = expected(word);
  if (rel) word.rel = rel;
  if ((word.rel === 'obl' || word.rel === 'advcl') && isComparison(word)) word.rel = `${word.rel}:cmp`;
}
