import type { OrthographyRule } from '@kelma/core/plugin';
import { caseOf } from '../agreement/case.ts';

/** The units whose plural has a dative of its own. `Intl` writes the nominative, and *1 Meter* is no plural. */
const PLURAL_UNIT =
  /(?<!^-?1)\s(?:Tage|Monate|Quartale|Jahre|Jahrzehnte|Jahrhunderte|\S*(?:[Mm]eter|[Ll]iter))(?=\s|$)/;

// In 3 *Tagen*; mit 45 *Kilometern* pro Stunde.
export const dativeOfUnit: OrthographyRule = {
  name: 'a unit in the dative',
  word: { upos: 'ADP', head: { upos: 'NUM', where: (value) => value.canned && caseOf(value) === 'Dat' } },
  apply({ head: value }) {
    if (value) value.form = value.lemma.replace(PLURAL_UNIT, '$&n');
  },
};
