import { memoise } from '../lexicon/memoise.ts';
import { parseDate } from '../phrase/scalars.ts';
import type { Value } from '../phrase/types.ts';

// Making a formatter costs a hundred times more than using one.
const numberFormat = memoise((key: string) => new Intl.NumberFormat(...(JSON.parse(key) as [string])), 500);
const dateFormat = memoise((key: string) => new Intl.DateTimeFormat(...(JSON.parse(key) as [string])), 500);

/** A number or date as `Intl` writes it. It throws what `Intl` throws for a bad format. */
export function writeValue({ number, date, format }: Value, locale: string): string {
  if (date === undefined) return numberFormat(JSON.stringify([locale, format ?? {}])).format(number as number);
  const timeZone = (format as Intl.DateTimeFormatOptions | undefined)?.timeZone ?? 'UTC';
  return dateFormat(JSON.stringify([locale, { ...format, timeZone }])).format(parseDate(date));
}

/** A quantity in digits, with all its decimals: the noun's number was chosen for the unrounded one. */
export function writeDigits(number: number, locale: string): string {
  const isWhole = Number.isInteger(number);
  // The commonest numbers spare a program the start-up of Intl, unless its tag asks for other digits.
  if (isWhole && number >= 0 && number < 1000 && !locale.includes('-nu-')) return String(number);
  return writeValue({ type: 'value', number, format: isWhole ? {} : { maximumSignificantDigits: 15 } }, locale);
}
