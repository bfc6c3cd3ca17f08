/** Prints rows as a Markdown table, ready for docs/performance.md. */
export function printTable(title: string, rows: Record<string, string | number>[]): void {
  if (!rows[0]) return;
  const columns = Object.keys(rows[0]);
  const line = (cells: unknown[]): string => `| ${cells.join(' | ')} |`;
  console.log(`\n### ${title}\n`);
  console.log(line(columns));
  console.log(`|${'---|'.repeat(columns.length)}`);
  for (const row of rows) console.log(line(columns.map((column) => row[column])));
}
