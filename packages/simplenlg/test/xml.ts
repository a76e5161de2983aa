// A short way to write SimpleNLG's XML. Each function gives an element that still lacks its name.

const element = (type, attributes, body) => (name) => `<${name} xsi:type="${type}" ${attributes}>${body}</${name}>`;

const children = (slots) =>
  Object.entries(slots)
    .flatMap(([name, given]) => [given].flat().map((child) => child(name)))
    .join('\n');

export const word = (base, attributes = '') => element('WordElement', attributes, `<base>${base}</base>`);
export const string = (value) => element('StringElement', '', `<val>${value}</val>`);

const phrase =
  (type) =>
  (head, attributes = '', slots = {}) =>
    element(type, attributes, children({ ...slots, ...(head && { head: head.call ? head : word(head) }) }));

export const NP = phrase('NPPhraseSpec');
export const VP = phrase('VPPhraseSpec');
export const Adj = phrase('AdjPhraseSpec');
export const Adv = phrase('AdvPhraseSpec');
export const PP = (head, compl, slots, attributes = '') =>
  phrase('PPPhraseSpec')(head, attributes, { compl, ...slots });
export const S = (subj, vp, attributes = '', slots = {}) =>
  element('SPhraseSpec', attributes, children({ subj, vp, ...slots }));
export const Coord = (coord, attributes = '') => element('CoordinatedPhraseElement', attributes, children({ coord }));
export const Doc = (cat, child, attributes = '') =>
  element('DocumentElement', `cat="${cat}" ${attributes}`, children({ child }));

/** A noun with a determiner. */
export const det = (spec, head, attributes = '', slots = {}) => NP(head, attributes, { spec: word(spec), ...slots });

const XSI = 'xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"';

export const request = (document) => `<NLGSpec ${XSI}><Request>${document('Document')}</Request></NLGSpec>`;
export const recording = (...records) =>
  `<NLGSpec ${XSI}>\n<Recording>\n${records.join('\n')}\n</Recording>\n</NLGSpec>\n`;
export const record = (document) => `<Record>${document('Document')}</Record>`;
