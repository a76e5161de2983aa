import { writeGenerated } from '../../generated.ts';
import { rowsByLemma } from '../compiler.ts';
import { learnLinks, learnPersons } from './noun-facts.ts';
import { addInfinitives, learnNouns, readNouns } from './nouns.ts';
import { learnLookalikes, learnVerbs, readVerbs } from './verbs.ts';

export { check } from './check.ts';

export function compile(): void {
  const write = (name: string, constants: Record<string, string>): void =>
    writeGenerated(`languages/de/src/lexicon/${name}.generated.ts`, 'npm run lexicon -- de', constants);
  const nouns = readNouns(rowsByLemma('de/morphy.tsv.gz', 'NOUN'));
  const verbs = readVerbs();
  const nounTables = addInfinitives(learnNouns(nouns), nouns, verbs);
  const verbTables = learnVerbs(verbs);
  write('nouns', {
    NOUNS: nounTables.nouns,
    GENDER_ENDINGS: nounTables.genderEndings,
    CLASS_ENDINGS: nounTables.classEndings,
    PERSONS: learnPersons(nouns),
    LINKS: learnLinks(nouns),
  });
  write('verbs', {
    PARTICLES: verbTables.particles,
    WEAK: verbTables.weak,
    GE: verbTables.ge,
    SEIN: verbTables.sein,
    LIKE_INFINITIVES: learnLookalikes(verbs),
  });
}
