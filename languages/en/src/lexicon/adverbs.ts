import type { WordGroup } from '@kelma/core/plugin';
import type { EnglishEntry } from './entry.ts';

/**
 * Model-labelled. An adverb that is not here is one of manner. One that is `before` leads others of its class, and
 * one that is `after` follows a noun.
 */
export const ADVERBS: readonly WordGroup<EnglishEntry>[] = [
  {
    class: 'sentence',
    words: `actually allegedly also apparently arguably certainly clearly definitely doubtless evidently indeed inevitably
      likely obviously ostensibly possibly presumably probably purportedly reportedly seemingly still supposedly
      surely therefore thus undoubtedly`,
  },
  {
    class: 'frequency',
    words: `already always basically especially increasingly necessarily ordinarily personally primarily
      somehow subsequently thereby traditionally ultimately commonly constantly continually currently essentially even eventually
      ever finally formerly frequently generally habitually initially invariably just mainly merely mostly
      never normally occasionally often once only originally previously quite rather really recently
      routinely simply sometimes suddenly truly typically usually`,
  },
  { class: 'frequency', approximates: true, words: 'almost nearly practically virtually' },
  {
    approximates: true,
    words: 'about approximately around at_least at_most less_than more_than over roughly under up_to',
  },
  { class: 'frequency', negative: 'weak', words: 'rarely seldom' },
  { class: 'frequency', negative: 'strong', words: 'barely hardly no_longer scarcely' },
  {
    class: 'degree',
    words: `absolutely completely considerably deeply entirely fully greatly highly largely partially partly
      profoundly severely significantly slightly strongly substantially successfully thoroughly totally utterly
      vastly wholly widely`,
  },
  {
    class: 'linking',
    words: `additionally admittedly alternatively besides consequently conversely firstly fortunately furthermore hence
      hopefully however incidentally lastly luckily maybe meanwhile moreover nevertheless nonetheless perhaps please
      regrettably secondly thankfully thirdly unfortunately`,
  },
  { negative: 'strong', words: 'neither nor' },
  { position: 'after', words: 'alike alone apiece else respectively too whatsoever' },
  {
    class: 'place',
    words: `aboard above abroad ahead anywhere ashore below downhill downstairs downtown east elsewhere everywhere forward here
      indoors inside nationwide nearby north nowhere offline onboard online outdoors outside overseas somewhere south
      there underground uphill upstairs west worldwide`,
  },
  { class: 'place', position: 'before', words: 'away back home' },
  {
    class: 'time',
    words: `afterward afterwards again ago anymore before beforehand earlier early forever late lately later now
      nowadays overnight someday soon then thereafter today tomorrow tonight yesterday yet`,
  },
  { class: 'time', position: 'before', words: 'annually daily hourly monthly nightly quarterly twice weekly yearly' },
  // Nothing is odd about these. They are listed so that a message's words can be recognised.
  {
    words: `very not`,
  },
];
