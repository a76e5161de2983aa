import { createRealiser, type Language } from '@kelma/core';
import { memoise, wordList, wordSet } from '@kelma/core/plugin';

// The lists in this file are model-labelled.

/** Verbs whose forms no ending leads back to. The plugin gives the forms. */
const IRREGULAR = `be have do go say arise awake bear beat become begin bend bind bite bleed blow break breed bring build
  buy catch choose cling come creep deal die dig draw drink drive eat fall feed feel fight find flee fling fly forbid
  forget forgive freeze get give grow hang hear hide hold keep kneel know lead leave lend lie light lose make mean meet
  overcome pay ride ring rise run see seek sell send shake shine shoot show shrink sing sink sit sleep slide speak spend
  spin spring stand steal stick sting strike swear sweep swim swing take teach tear tell think throw tie undergo
  understand undertake wake wear weep win withdraw write agree disagree free guarantee create challenge focus lay mistake
  overtake rebuild repay uphold breathe unite taste waste owe welcome`;

/** They look like a form of another verb. */
const LEMMAS = wordSet(
  'bore bound fell found lay embed imbed featherbed hamstring shred alias bias canvas gas lens summons',
);

/** A stem that has lost an *e*: *arriv-*, *notic-*, *us-*, *handl-*, *indicat-*, *requir-*. */
const LACKS_E =
  /(?:[vcu]|[^z]z|[^s]s|[^aeioulrw]l|[drail]g|(?:ch|r)ang|ung|[iu]at|uad|[^aeiou](?:at|ut|ot|[aiou]d|[aiu]r|in|[aiou]k|[aiu]m|[iu]b|[aiu]l)|uir|uid|plet|elet|vit|cit|stor|nor|plor|scor|scap|typ)$/;

/** What the stem before *-ed* or *-ing* may stand for, the likeliest first. */
function lemmasOf(stem: string): string[] {
  const undoubled =
    /([^aeioulsfz])\1$|[aeiou][^aeious]+[eo]ll$/.test(stem) && stem.length > 3 ? [stem.slice(0, -1)] : [];
  const plain = LACKS_E.test(stem) ? [`${stem}e`, stem] : [stem, `${stem}e`];
  return [...(stem.endsWith('i') && stem.length > 2 ? [`${stem.slice(0, -1)}y`] : []), ...undoubled, ...plain];
}

function candidates(form: string): string[] {
  if (/..ies$/.test(form)) return [`${form.slice(0, -3)}y`];
  if (/(?:ss|x|zz|[cs]h|o)es$/.test(form)) return [form.slice(0, -2), form.slice(0, -1)];
  if (/.[^sui]s$/.test(form)) return [form.slice(0, -1)];
  const stem = /^(.*[aeiouy].*?)(?:(?<!e)ed|ing)$/.exec(form)?.[1];
  return stem && stem.length > 1 ? lemmasOf(stem) : [];
}

/** SimpleNLG finds a verb by any of its forms. A guess counts only if the plugin inflects it back to that form. */
export function englishLemmatiser(language: Language): (form: string) => string {
  const { paradigms } = createRealiser(language);
  const formsOf = (lemma: string): string[] =>
    paradigms(lemma, 'VERB').flatMap(({ cells }) => cells.map(({ form }) => form));
  let irregular: Map<string, string> | undefined;
  return memoise((verb) => {
    irregular ??= new Map(wordList(IRREGULAR).flatMap((lemma) => formsOf(lemma).map((form) => [form, lemma])));
    const [form = verb, ...rest] = verb.split(' ');
    if (LEMMAS.has(form) || form.length > 40) return verb;
    const lemma = irregular.get(form) ?? candidates(form).find((each) => formsOf(each).includes(form));
    return [lemma ?? form, ...rest].join(' ');
  });
}
