// Model-labelled. The Maltese treebank has no lemmas, so these are forms.
import { wordList, wordSet } from '@kelma/core/plugin';

/** The subject follows these: *hemm żball*, *jeżisti dubju*. */
export const PRESENTING: ReadonlySet<string> = wordSet(`
  hemm hemmx hawn hawnx haw hem jeżisti teżisti jeżistu sar saret saru ssir issir isir jsir jsiru isiru baqa' jibqa' fadal jonqos
`);

/** Adverbs and nouns of time or stance, which mostly come before the verb: *issa*, *darba*, *fil-fatt*. */
export const OPENING_WORDS: ReadonlySet<string> = wordSet(`
  issa illum llum għada suppost qajla basta hekk iżjed inkella darba drabi darbiet xorta fatt verità każ
  aħħar lok rigward daqqa żmien bidu qabelxejn eventwalment sussegwentement almenu malajr sadanittant mument frattemp bħalissa lbieraħ ilbieraħ dakinhar
`);

export const QUESTION_WORDS: ReadonlySet<string> = wordSet(
  "x' xiex min liema kemm kemm-il kif fejn fej meta għaliex għalfejn għala mnejn",
);

/** The forms of *seta'*, *ried* and *xtaq*, which take no indirect question. */
export const MODAL_FORMS: RegExp =
  /^(?:[jnt]ist(?:a'?|għu)|set(?:a'?|għ)|staj[tn]|i?[jtr]?ri(?:e?d|du)|[jnt]ixtieq|xtaq)/;

/** Conjunctions whose clause mostly comes before the main one. */
export const OPENING_CONJUNCTIONS: ReadonlySet<string> = wordSet(
  'jekk meta kieku għalkemm ladarba ġaladarba malli la ma wara sa xħin',
);

/** Conjunctions whose clause follows the main one, whatever its commas. */
export const CLOSING_CONJUNCTIONS: ReadonlySet<string> = wordSet('għax għaliex sabiex ħalli daqskemm milli talli');

/** In a clause with a conjunction, these go before it: *anke* jekk, *proprju* għax, *iżjed* ma. */
export const BEFORE_CONJUNCTIONS: ReadonlySet<string> = wordSet(`
  anke anki imqar proprju appuntu speċjalment partikolarment sempliċiment sempliċement jiġifieri kull iżjed
`);

/** *Aktar* sabiħ. */
export const COMPARING: ReadonlySet<string> = wordSet('aktar iktar iżjed anqas inqas');

/** These follow *hawn* and *hemm*: hawn *fuq*. */
export const DIRECTIONS: ReadonlySet<string> = wordSet('fuq isfel taħt barra ġew ġewwa quddiem wara');

/** *Mhux* denies these, and not the predicate: mhux *biss* sabiħ. */
export const DENIABLE: ReadonlySet<string> = wordSet(
  'biss sempliċiment sempliċement neċessarjament eżattament dejjem daqstant daqshekk tant wisq bilfors',
);

/** Of two prepositions or conjunctions, the one that is earlier here leads: *minn taħt*, *ta' wara*, *li kieku*. */
export const LEADING_LINKS: readonly string[] = wordList(
  "inkluż inkwantu ħlief bħal sa għal 'il 'l minn ta' fi li għax",
);

/** A number follows these, though it counts other nouns from before: *Lm5*, *artikolu 3*. */
export const NUMBERED: ReadonlySet<string> = wordSet(`
  lm numru nru artikolu klawsola kapitlu paġna paragrafu taqsima mistoqsija laqgħa seduta skeda seklu
`);

/** Titles, of which the earlier leads: *eks viċi prim* ministru. */
export const TITLES: readonly string[] = wordList('eks eks- ex ex- aġent deputat viċi prim san santa sant');

/** A verb and the subject that follows it in an idiom. */
export const SUBJECT_IDIOMS: ReadonlySet<string> = wordSet('ngħidu_aħna ngħid_jien tgħid_int taf_int naħseb_jien');

/** *Akbar*, *isbaħ*, *aqwa*, as a treebank without features has them; not the colours. */
export const COMPARATIVE: RegExp =
  /^(?!aħmar|abjad|aħdar|isfar|ikħal|iswed|ismar|ikrah|agħma|aħrax|artab|alla)[aeio](?:għ|[^aeiou]){2}[aeo][^aeiou]?$/;

/** No English adjective has these letters, this start or this end: *kbir*, *tajjeb*, *Taljan*, *privat*, *differenti*. */
export const MALTESE_ADJECTIVE: RegExp =
  /[ċġħż]|jj|q(?!u)|^(?:kb|m[^aeiouy]|[fk][^aeioulrny])|^[^c]*[aiu]$|(?:jan|iv|[^aeiou][au]t)$/;

/** Endings that few Maltese words have: *power*, *managers*, *division*, *bang*. */
export const ENGLISH_ENDING: RegExp = /(?:ower|(?:[^v]er|on|[kgt])s'?|ion|ng)$/;

/** *Innifsu*, *nnifisha*, *infushom*. */
export const SELF_FORMS: RegExp = /^i?nn?i?f[iu]?s/;

/** A multiple of ten follows these: *is-snin tmenin*. Eighty years would be *sena*, and few count centuries so high. */
export const NUMBERED_BY_TENS: ReadonlySet<string> = wordSet('snin seklu');
