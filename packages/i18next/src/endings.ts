import { wordList } from '@kelma/core/plugin';
import { baseOf } from './languages.ts';

/**
 * What a word's spelling tells of it. A plugin inflects any word as it is told to, so it can't say which words are
 * adjectives, and a verb or a feminine that passed for one would get wrong endings. The patterns are model-labelled.
 */
export interface Endings {
  /** An adjective or participle, and no finite verb. */
  readonly adjective?: RegExp;
  /** The feminine of an adjective, or a verb that looks like one. */
  readonly feminine?: RegExp;
  /** No adjective's dictionary form, but a plural or a verb. */
  readonly inflected?: RegExp;
}

/** Words with one of some endings, and none of the exceptions. Each is a list of patterns, where `^` starts a word. */
function ending(endings: string, exceptions = '(?!)'): RegExp {
  const anyOf = (list: string): string => `(?:${wordList(list).join('|')})$`;
  return new RegExp(`^(?!.*${anyOf(exceptions)}).*${anyOf(endings)}`);
}

const FRENCH: Endings = {
  adjective: ending(
    'ée?s? i u [ai]bles? [ft]iques? [ao]ires? if [ae]l eux eur ier ain ien ant ert is us',
    'critique pratique fique éclaire sert quiert',
  ),
  feminine: ending(
    `ée ue ie [iï]ve [iu]se trice elle [eo]nne [cghi]h?ère ale [aei]nte ine une eure ûre ite [cr]te [èê]te aute ate
     [nru]de oide ^(?:tout|brut|futur|obscur|grecqu|foll|gentill|seul|publiqu|longu|blanch|fraîch|sèch|gross|bass|fauss|noir|clair|vieill|dur|pur|civil|brèv|neuv)e`,
    `athée (?<!lon)gue (?<!publi|grec)que impie rebelle pérenne ^sale ovale j[ae]une [cl]ite pocrite mposite
     alerte inerte obsolète honnête bête crate arlate pirate disparate immonde absurde ^rude prude`,
  ),
  inflected: ending(
    '[cdeéfgilnrtu]s aux [^t]ra [^f]ait aient er',
    `[aomcsv]is [pg]ris quis [fos]us clus obtus trus vers ^tiers faux trait [ig]er cher amer super`,
  ),
};

const PORTUGUESE: Endings = {
  adjective: ending('os? [ai]das? vel veis [ae]ntes? al or', 'ão rante [sm]ente por veio ^for'),
  feminine: ending(
    '[aã]',
    '(?<!^m|^v|^prev|^imprev|^rev)ista [io]cida [cí]cola crata ígena belga carioca extra pirata hipócrita idiota cinza laranja (?:^|-)rosa',
  ),
  inflected: ending(
    '[aeon]s [aeéó]is [eio]u [aei]m [ei]r r[áã]o? [aei]ndo',
    'simples prestes reles europeu ateu judeu hebreu ruim afim jovem selvagem virgem quer super brando lindo -vindo tremendo horrendo estupendo',
  ),
};

const MALTESE: Endings = {
  // *Kbir*, *miftuħ*, *vojt*, *disponibbli*. A verb has *j-* or *i-* in the imperfect, and *a*, *e* or *o* in the perfect.
  adjective: ending('[iu][^aeiou]+ ie[^aeiou]+ [^aeiou]t [iu]', '^j.* ^i(?![mn]).* ^.ie. [^dk]u'),
  feminine: ending('a', 'vjola roża kannella aqwa ogħla'),
  inflected: ending('^j[aeio].* [^ċfż]in'),
};

const BY_LANGUAGE: ReadonlyMap<string, Endings> = new Map(Object.entries({ fr: FRENCH, pt: PORTUGUESE, mt: MALTESE }));

/** English and German need none, since their predicates never change. */
export function endingsOf(tag: string): Endings {
  return BY_LANGUAGE.get(baseOf(tag)) ?? {};
}
