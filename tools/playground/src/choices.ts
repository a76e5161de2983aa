/** Named choices, each with its values. The first value is the default. */
type Choices = Readonly<Record<string, readonly [string, ...string[]]>>;

export type Chosen<Table extends Choices> = { readonly [Name in keyof Table]: Table[Name][number] };

/** What the parameters choose. A value that is missing or unknown is the default. */
export function readChoices<Table extends Choices>(table: Table, parameters: URLSearchParams): Chosen<Table> {
  const entries = Object.entries(table).map(([name, values]) => [
    name,
    values.find((value) => value === parameters.get(name)) ?? values[0],
  ]);
  return Object.fromEntries(entries);
}
