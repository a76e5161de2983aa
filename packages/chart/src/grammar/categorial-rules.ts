import type { Description } from '../descriptions.ts';
import type { Rule } from './types.ts';

/** A functor has the index of its result. */
const functor = (slash: '/' | '\\', result: Description, argument: Description, index = '?i'): Description => ({
  cat: slash,
  index,
  result,
  argument,
});

const s = { cat: 's', index: '?i' };

/**
 * Application, composition and type raising. `notAfter` keeps to Eisner's normal form, in which a sentence is not
 * derived again by composition where application will do.
 */
export const CATEGORIAL_RULES: readonly Rule[] = [
  { name: '>', mother: '?x', head: 0, daughters: [functor('/', '?x', '?y'), '?y'], notAfter: ['>B', '>T'] },
  { name: '<', mother: '?x', head: 1, daughters: ['?y', functor('\\', '?x', '?y')], notAfter: ['<B', '<T'] },
  {
    name: '>B',
    mother: functor('/', '?x', '?z'),
    head: 0,
    daughters: [functor('/', '?x', { same: '?y', index: '?j' }), functor('/', '?y', '?z', '?j')],
    notAfter: ['>B'],
  },
  {
    name: '<B',
    mother: functor('\\', '?x', '?z'),
    head: 1,
    daughters: [functor('\\', '?y', '?z', '?j'), functor('\\', '?x', { same: '?y', index: '?j' })],
    notAfter: ['<B'],
  },
  {
    name: '>T',
    mother: functor('/', { same: '?s', ...s }, functor('\\', '?s', '?np')),
    daughters: [{ same: '?np', cat: 'np' }],
  },
  {
    name: '<T',
    mother: functor('\\', { same: '?s', ...s }, functor('/', '?s', '?np')),
    daughters: [{ same: '?np', cat: 'np' }],
  },
];
