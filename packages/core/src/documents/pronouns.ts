import { toText } from '../output/text.ts';
import type { Gender, Phrase, Pronoun } from '../phrase/types.ts';
import type { Pipeline } from '../pipeline.ts';
import { Discourse, type Role } from './discourse.ts';
import type { Referent } from './referents.ts';
import type { Sentence } from './types.ts';

/** Turns repeated noun phrases into pronouns. */
export class Pronominaliser {
  private readonly pipeline: Pipeline;
  private readonly forms = new Map<string, string>();

  constructor(pipeline: Pipeline) {
    this.pipeline = pipeline;
  }

  /** The sentences of one paragraph, with pronouns wherever they are safe. */
  revise(nodes: readonly (Phrase | Sentence)[]): (Phrase | Sentence)[] {
    const discourse = new Discourse(this.pipeline, (a, b, role) => this.compete(a, b, role));
    return nodes.map((node) => discourse.sentence(node));
  }

  /** Whether one pronoun could stand for either. French *son* and German *ihm* serve two genders. */
  private compete(a: Referent, b: Referent, role: Role): boolean {
    if (a.isPlural || b.isPlural) return a.isPlural === b.isPlural;
    const isAlike = (x: Gender, y: Gender): boolean =>
      x === y || (role !== 'core' && this.formOf(x, role) === this.formOf(y, role));
    return a.genders.some((x) => b.genders.some((y) => isAlike(x, y)));
  }

  private formOf(gender: Gender, role: Role): string {
    const key = gender + role;
    let form = this.forms.get(key);
    if (form === undefined) {
      const pronoun: Pronoun = { type: 'pronoun', person: 3, number: 'singular', gender };
      // Any lemma will do, since only the difference between two such texts counts.
      const probe: Phrase =
        role === 'possessor'
          ? { type: 'np', head: 'x', possessor: pronoun }
          : role === 'oblique'
            ? { type: 'pp', head: 'x', object: pronoun }
            : { type: 'clause', verb: 'x', indirectObject: pronoun };
      form = toText(this.pipeline.run(probe));
      this.forms.set(key, form);
    }
    return form;
  }
}
