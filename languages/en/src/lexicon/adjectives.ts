import { wordClasses } from '@kelma/core/plugin';

// Model-labelled. The classes are in the order in which they stand before a noun.
const WORDS = {
  determining:
    'such same other own only very whole entire certain various remaining following previous usual past top bottom',
  ordinal: 'first second third fourth fifth sixth seventh eighth ninth tenth last next final',
  quantity: 'many much few several numerous multiple additional further extra more',
  opinion: `good bad great nice fine beautiful lovely pretty ugly handsome wonderful excellent amazing awesome fantastic
    terrible horrible awful nasty delicious tasty charming elegant gorgeous cute silly stupid clever smart brilliant
    interesting boring important useful useless famous popular expensive cheap valuable comfortable strange odd weird
    funny friendly kind pleasant perfect splendid favorite favourite dangerous magnificent attractive fancy cozy cosy
    mysterious brave wise lazy exciting unusual rare special`,
  size: `big large small tiny huge enormous giant gigantic massive vast immense tall short long wide narrow broad high
    low deep shallow miniature little petite`,
  quality: `heavy light thick thin fat slim soft hard smooth rough hot cold warm cool wet dry clean dirty empty full
    sharp shiny rusty dusty broken fresh sweet sour bitter ripe loud quiet noisy fast quick slow strong weak happy sad
    angry hungry tired rich poor sturdy fluffy furry sunny rainy windy cloudy juicy crisp`,
  age: 'old new young ancient antique modern recent elderly vintage aged medieval teenage old-fashioned brand-new',
  shape: 'round square oval circular rectangular triangular flat curly curved straight pointed spherical hollow',
  shade: 'dark bright pale',
  colour: `red green blue yellow black white brown gray grey orange pink purple violet golden beige crimson scarlet
    turquoise blond blonde maroon navy striped spotted`,
  origin: `northern southern eastern western foreign tropical alpine urban rural domestic`,
  material: `wooden woolen woollen metal metallic plastic cotton silk silken leather steel iron glass stone paper
    ceramic concrete rubber silver gold bronze copper brass marble linen velvet wool oak brick porcelain`,
  type: `digital electric electronic medical political financial social economic legal technical musical chemical
    military nuclear solar public commercial industrial educational scientific mobile wireless`,
};

const PLACES = new Map<string | undefined, number>(
  Object.keys(WORDS).map((name, i, all) => [name, (9 * i) / (all.length - 1)]),
);

const CLASSES = wordClasses(WORDS);

/** An adjective with a capital says where something is from: *French*. */
export function adjectiveClass(lemma: string): string | undefined {
  return CLASSES.get(lemma) ?? (lemma < 'a' && lemma >= 'A' ? 'origin' : undefined);
}

/** How near its noun an adjective likes to be, from 0 to 9, by its ending: *a famous retired political* writer. */
export function nearnessByEnding(lemma: string): number {
  if (/(?:al|ic|ary|ory|ar|an)$/.test(lemma)) return 6.5;
  if (/(?:ous|ful|less|[ai]ble|y)$/.test(lemma)) return 3;
  return 4.5;
}

export const placeOfClass = (name: string | undefined): number | undefined => PLACES.get(name);

/** The same by its class or, without one, by what treebanks show. */
export function nearness(lemma: string, className: string | undefined, learned: string | undefined): number {
  return placeOfClass(className) ?? Number(learned ?? nearnessByEnding(lemma));
}
