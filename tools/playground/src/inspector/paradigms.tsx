import type { DependencyTree, DependencyWord, Realiser, Upos } from '@kelma/core';
import type { VNode } from 'preact';
import { asKelmaError } from '../inputs/outcome.ts';
import { Failure, Note } from '../ui/messages.tsx';
import { tablesOf } from './tables.ts';

const CLASSES: Partial<Record<Upos, string>> = { VERB: 'verb', NOUN: 'noun', ADJ: 'adjective', ADV: 'adverb' };

interface Props {
  readonly realiser: Realiser;
  readonly trees: readonly DependencyTree[];
  /** By default, the sentence's verb. */
  readonly lemma: string | undefined;
  onChange(lemma: string): void;
}

function Forms({
  realiser,
  lemma,
  uses,
}: {
  realiser: Realiser;
  lemma: string;
  uses: readonly DependencyWord[];
}): VNode {
  if (lemma.trim() === '') return <Note>Type a word in its dictionary form.</Note>;
  try {
    const paradigms = realiser.paradigms(lemma, uses[0]?.upos);
    if (paradigms.length === 0) return <Note>This word has no other forms.</Note>;
    return (
      <>
        {paradigms.map((paradigm) => (
          <section class="paradigm">
            <h3>As {CLASSES[paradigm.upos] ?? paradigm.upos}</h3>
            {tablesOf(paradigm, uses).map(({ title, rows }) => (
              <table>
                {title && <caption>{title}</caption>}
                <tbody>
                  {rows.map(({ label, form, isUsed }) => (
                    <tr>
                      {label && <th scope="row">{label}</th>}
                      <td lang={realiser.language.tag}>{isUsed ? <mark>{form}</mark> : form}</td>
                    </tr>
                  ))}
                </tbody>
              </table>
            ))}
          </section>
        ))}
      </>
    );
  } catch (error) {
    return <Failure error={asKelmaError(error)} />;
  }
}

/** All the forms of a word of the sentence, or of any other. */
export function Paradigms({ realiser, trees, lemma: given, onChange }: Props): VNode {
  const words = trees.flatMap((tree) => tree.words).filter(({ lemma, upos }) => lemma && upos && upos in CLASSES);
  const lemma = given ?? (words.find(({ upos }) => upos === 'VERB') ?? words[0])?.lemma ?? '';
  return (
    <>
      <div class="lemmas" lang={realiser.language.tag}>
        {[...new Set(words.map((word) => word.lemma as string))].map((each) => (
          <button type="button" class="button" aria-pressed={each === lemma} onClick={() => onChange(each)}>
            {each}
          </button>
        ))}
        <input
          lang="en"
          aria-label="Any word"
          placeholder="or any word"
          autocapitalize="off"
          spellcheck={false}
          value={given ?? ''}
          onInput={({ currentTarget }) => onChange(currentTarget.value)}
        />
      </div>
      <Forms realiser={realiser} lemma={lemma} uses={words.filter((word) => word.lemma === lemma)} />
    </>
  );
}
