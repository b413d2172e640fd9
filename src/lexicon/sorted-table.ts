/**
 * A table is text: a row a line, each a key, a tab and a value, in the order of the keys' code units. It is searched
 * where it lies, so a quarter of a million rows need no parsing before the first answer, and no object each.
 */
export function makeSortedTable(rows: Iterable<readonly [key: string, value: string]>): string {
  return Array.from(rows, ([key, value]) => `${key}\t${value}\n`)
    .sort()
    .join('');
}

export function findInTable(table: string, key: string): string | undefined {
  // Both bounds are always the start of a row.
  let low = 0;
  let high = table.length;
  while (low < high) {
    let start = (low + high) >>> 1;
    while (start > low && table[start - 1] !== '\n') start--;
    const tab = table.indexOf('\t', start);
    const end = table.indexOf('\n', tab);
    const found = table.slice(start, tab);
    if (found === key) return table.slice(tab + 1, end);
    if (found < key) low = end + 1;
    else high = start;
  }
  return undefined;
}

/** The keys, in order, of the rows whose value passes a test. */
export function keysOfTable(table: string, accepts: (value: string) => boolean = () => true): string[] {
  const keys: string[] = [];
  for (let start = 0; start < table.length; ) {
    const tab = table.indexOf('\t', start);
    const end = table.indexOf('\n', tab);
    if (accepts(table.slice(tab + 1, end))) keys.push(table.slice(start, tab));
    start = end + 1;
  }
  return keys;
}

/** The keys of the rows whose value has this ending. Where they are few, it is far quicker than `keysOfTable`. */
export function keysWithEnding(table: string, ending: string): string[] {
  const keys: string[] = [];
  for (let at = table.indexOf(`${ending}\n`); at >= 0; at = table.indexOf(`${ending}\n`, at + 1)) {
    const start = table.lastIndexOf('\n', at) + 1;
    keys.push(table.slice(start, table.indexOf('\t', start)));
  }
  return keys;
}
