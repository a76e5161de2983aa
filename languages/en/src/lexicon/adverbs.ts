import { wordClasses } from '@kelma/core/plugin';

// Model-labelled. An adverb that is not listed is one of manner.
const CLASSES = wordClasses({
  // She has *probably* not left.
  sentence: `probably certainly definitely possibly apparently obviously evidently surely undoubtedly presumably
    supposedly allegedly reportedly likely actually also still therefore thus clearly`,
  // She has not *often* been seen.
  frequency: `always often never usually sometimes rarely seldom frequently occasionally normally generally typically
    ever already just really even only almost nearly hardly barely scarcely merely simply currently finally eventually
    recently once suddenly no_longer mostly mainly originally previously initially quite rather truly constantly`,
  // It has been *completely* destroyed.
  degree: `completely totally entirely fully absolutely utterly greatly highly strongly deeply thoroughly partly
    partially largely slightly significantly successfully`,
  // *However*, she left.
  linking: `however moreover furthermore nevertheless nonetheless meanwhile consequently hence besides fortunately
    unfortunately luckily hopefully perhaps maybe please`,
  place: `here there home abroad outside inside upstairs downstairs everywhere somewhere anywhere nowhere elsewhere
    away back nearby online offline indoors outdoors ahead forward north south east west downtown`,
  time: `today yesterday tomorrow tonight now then soon later earlier late early afterwards afterward again yet daily
    weekly monthly yearly annually forever anymore lately twice ago before overnight`,
});

export function adverbClass(lemma: string): string | undefined {
  return CLASSES.get(lemma);
}

/** Adverbs that are nearly negative, for inversion and tags. */
export const NEARLY_NEGATIVE: readonly string[] = ['hardly', 'scarcely', 'barely', 'rarely', 'seldom', 'no longer'];
