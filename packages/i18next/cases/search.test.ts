import { createRealiser, np, pp, pronoun } from '@kelma/core';
import { Pipeline, wordList } from '@kelma/core/plugin';
import { describe, expect, it, vi } from 'vitest';
import { kelma } from '../src/index.ts';
import { instanceWith, LANGUAGES } from './setup.ts';

const WORDS = {
  en: { masculine: 'file', feminine: 'image', message: '[[This {{item}}]] [[has been deleted]].' },
  fr: { masculine: 'dossier', feminine: 'image', message: '[[Ce {{item}}]] [[a été supprimé]].' },
  de: { masculine: 'Ordner', feminine: 'Datei', message: '[[Dieser {{item}}]] [[wurde]] gelöscht.' },
  'pt-BR': { masculine: 'livro', feminine: 'pasta', message: '[[Este {{item}}]] [[foi excluído]].' },
  mt: { masculine: 'ktieb', feminine: 'karta', message: '[[Dan il-{{item}}]] [[ġie mħassar]].' },
};

const OPENINGS = [
  ...['definite', 'indefinite', 'this', 'that', 'no', 'every', 'which'].map((det) => ({ det })),
  ...[1, 2].flatMap((person) => ['singular', 'plural'].map((number) => ({ possessor: pronoun({ person, number }) }))),
];

describe.each(Object.entries(WORDS))('the search for a reading in %s', (tag, { masculine, feminine, message }) => {
  const language = LANGUAGES.find((each) => each.tag === tag);

  it('passes over no determiner, contracted or not', () => {
    const { realise } = createRealiser(language);
    const { t } = instanceWith({ [tag]: {} }, { fallbackLng: tag });
    for (const preposition of wordList(language.commonWords.contracting ?? 'of')) {
      for (const opening of OPENINGS) {
        const [written, expected] = [masculine, feminine].map((head) => realise(pp(preposition, np(head, opening))));
        // Portuguese *a* alone could be the article, and is refused.
        if (written === `a ${masculine}`) continue;
        const defaultValue = `X [[${written.replace(masculine, '{{item}}')}]]`;
        expect(t('key', { defaultValue, item: feminine }), defaultValue).toBe(`X ${expected}`);
      }
    }
  });

  it("realises few trees for an app's first message", () => {
    const lower = vi.spyOn(Pipeline.prototype, 'lower');
    instanceWith({ [tag]: { message } }, {}, kelma([language])).t('message', { item: feminine });
    const trees = lower.mock.calls.length;
    lower.mockRestore();
    expect(trees).toBeGreaterThan(0);
    expect(trees).toBeLessThan(100);
  });
});
