/** CoNLL-U from rows with spaces between their columns, and `_` for those left off the end. */
export function conllu(rows: string): string {
  const lines = rows
    .trim()
    .split('\n')
    .map((row) => row.trim());
  const padded = (row: string): string => [...row.split(' '), ...Array(10).fill('_')].slice(0, 10).join('\t');
  return `${lines.map((row) => (row === '' || row.startsWith('#') ? row : padded(row))).join('\n')}\n\n`;
}
