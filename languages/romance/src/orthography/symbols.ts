import { glue, type OrthographyRule } from '@kelma/core/plugin';

// *5%*, *15h30*, *km/h*, as treebanks write them. A phrase tree's `value` is spaced by `Intl`.
export const symbols: OrthographyRule = {
  name: 'a symbol joins its number',
  word: { upos: ['SYM', 'NOUN', 'ADP', 'CCONJ'] },
  apply(symbol) {
    const { form, previous, next, source } = symbol;
    if (!source || form.length > 1) return;
    const followsNumber = /\d$/.test(previous?.form ?? '');
    if (form === '/' || (followsNumber && (form === '%' || form === 'h'))) symbol.space = '';
    if (form === '/' || (followsNumber && form === 'h' && /^\d\d$/.test(next?.form ?? ''))) glue(symbol);
  },
};
