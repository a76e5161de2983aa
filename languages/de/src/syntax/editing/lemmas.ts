import { Word } from '@kelma/core/plugin';
import { nounOf } from '../../lexicon/nouns.ts';
import { inflectNoun } from '../../morphology/nouns.ts';
import { withoutUmlaut } from '../../morphology/umlaut.ts';
import { inflectVerb } from '../../morphology/verbs.ts';

/** A tagger leaves a plural that it doesn't know as its own lemma: *Spezialwünsche*. */
function findSingular(plural: Word, form: string): void {
  const stems = ['', 'n', 'e', 's', 'en', 'er', 'nen', 'ern'].flatMap((ending) =>
    form.endsWith(ending) ? form.slice(0, form.length - ending.length) : [],
  );
  for (const lemma of stems.flatMap((stem) => [stem, withoutUmlaut(stem)])) {
    if (lemma === form || lemma.length < 3 || !nounOf(lemma).isSure) continue;
    const noun = new Word(lemma, 'NOUN', 'dep').assign({
      Number: 'Plur',
      Case: plural.Case,
      Gender: nounOf(lemma).gender,
    });
    if (inflectNoun(noun) !== form) continue;
    Object.assign(plural, { lemma, form: '' });
    return;
  }
}

/** And a verb: *gehörte*, *diffundiert*. A weak one gives its infinitive away. */
function findInfinitive(verb: Word, form: string): void {
  const lemma = form
    .replace(/(?<=..)(?:e?te?|e)$/, 'en')
    .replace(/(?<=..e[lr])en$/, (ending, at) => (form.startsWith('ier', at - 3) ? ending : 'n'));
  const inflected = new Word(lemma, 'VERB', 'dep').assign(verb.features());
  if (lemma !== form && inflectVerb(inflected) === form) Object.assign(verb, { lemma, form: '' });
}

// A plural shows no gender, so a tagger guesses one; the singular needs the right one.
export function readForm(word: Word, form: string): void {
  if (word.upos === 'VERB' && word.lemma === form && word.form !== '') findInfinitive(word, form);
  // Ein *anderer* Arzt, *andere* Ärzte: it doesn't take the place of the article.
  if (word.rel === 'det' && /^(?:anderer|solcher)$/.test(word.lemma)) word.rel = 'det:predet';
  if (word.upos !== 'NOUN' || word.Number !== 'Plur') return;
  if (word.lemma === form && (word.form !== '' || inflectNoun(word) !== form)) findSingular(word, form);
  const noun = nounOf(word.lemma);
  const isAdjectival = noun.declension('Masc').adjectivalStem !== undefined;
  if (noun.isSure && noun.gender && !isAdjectival && !noun.hasGender(word.Gender ?? '')) word.Gender = noun.gender;
}
