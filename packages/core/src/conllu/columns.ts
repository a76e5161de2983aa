import { KelmaError, type Place, show } from '../errors.ts';
import { memoise } from '../lexicon/memoise.ts';
import type { Features } from '../tree/features.ts';
import { UPOS_IDS, UPOS_TAGS, type Upos } from '../tree/tags.ts';

// A treebank has a few hundred different FEATS columns.
const parsedFeatures = memoise((column): Features | string => {
  const pairs = column === '_' ? [] : column.split('|').map((pair) => pair.split('=').map((part) => part.trim()));
  const bad = pairs.find(([name, value, extra]) => !name || !value || extra !== undefined);
  return bad ? bad.join('=') : Object.freeze(Object.fromEntries(pairs));
}, 5000);

/** Reads `Number=Plur|Person=3`, or `_`. */
export function parseFeatures(column: string, place: Place = {}): Features {
  const features = parsedFeatures(column);
  if (typeof features !== 'string') return features;
  throw new KelmaError(`the feature ${show(features)} is not written Name=Value`, place);
}

/** Writes features as UD does: sorted, and `_` for none. */
export function writeFeatures(features: Features = {}): string {
  const names = Object.keys(features).filter((name) => features[name] !== undefined);
  names.sort((a, b) => (a.toLowerCase() < b.toLowerCase() ? -1 : 1));
  const clean = (text = ''): string => text.replace(/[|=\s]/g, '_');
  return names.map((name) => `${clean(name)}=${clean(features[name])}`).join('|') || '_';
}

/** Reads a universal tag, in any letter case. */
export function parseUpos(column: string, place: Place = {}): Upos {
  const id = UPOS_IDS.get(column) ?? UPOS_IDS.get(column.toUpperCase().replace(/^CONJ$/, 'CCONJ'));
  if (id === undefined) throw new KelmaError(`UPOS ${show(column)} is not one of ${UPOS_TAGS.join(', ')}`, place);
  return UPOS_TAGS[id] as Upos;
}
