import { parse } from 'node:path';
import cliProgress from 'cli-progress';
import type { App } from '../../app/app.ts';
import { type ImportRequest, importDeck } from '../../app/study/transfer/import-deck.ts';
import type { User } from '../../contract/accounts.ts';
import type { ImportReport } from '../../contract/imports.ts';
import { counted, printable } from '../../core/text.ts';
import { LIMITS } from '../../deck-files/limits.ts';
import type { TableOptions } from '../../deck-files/table/columns.ts';
import { namingFile, readUserFile } from '../../node/read-user-file.ts';
import { excerpt, noticesOf, withFlag } from '../../tables/notices.ts';

export interface ImportFlags {
  name?: string;
  newDeck?: boolean;
  dryRun?: boolean;
  json?: boolean;
}

const CARDS_SHOWN = 10;

export async function importFile(
  app: App,
  user: User,
  path: string,
  table: TableOptions,
  { name, newDeck, dryRun, json }: ImportFlags,
): Promise<void> {
  const bytes = readUserFile(path, LIMITS.fileBytes);
  const stop = new AbortController();
  const interrupt = (): void => stop.abort();
  process.once('SIGINT', interrupt);
  const request: ImportRequest = {
    bytes,
    table,
    name,
    fileName: parse(path).base,
    namesake: newDeck ? 'keep' : 'update',
    dryRun,
    cardsListed: json ? LIMITS.cards : CARDS_SHOWN,
  };
  const bar = new cliProgress.SingleBar(
    { format: 'Importing {bar} {percentage}%', barsize: 30, clearOnComplete: true },
    cliProgress.Presets.shades_classic,
  );
  bar.start(1, 0);
  const report = await importDeck(app, user, request, { signal: stop.signal, onProgress: (done) => bar.update(done) })
    .catch((error) => Promise.reject(namingFile(error, path)))
    .finally(() => {
      process.off('SIGINT', interrupt);
      bar.stop();
    });
  const { added, updated, unchanged, cards } = report;
  const warnings = noticesOf(report).map(withFlag);
  if (json) return console.log(JSON.stringify({ name: report.name, added, updated, unchanged, warnings, cards }));
  for (const warning of warnings) console.error(printable(warning));
  if (dryRun) console.log(printable(sample(report)));
  // A header in unknown words becomes the first card, and only its owner can tell.
  else if (process.stderr.isTTY && report.layout?.header === false && report.format !== 'anki-text' && cards[0]) {
    const first = excerpt(`${cards[0].front} / ${cards[0].back}`);
    console.error(printable(`The first card is ${first}. If that names the columns, give --header.`));
  }
  console.log(
    printable(
      `${dryRun ? 'Would import' : 'Imported'} into ${report.name}: ${counted(added, 'card')} added, ${updated.toLocaleString('en-US')} updated, ${unchanged.toLocaleString('en-US')} unchanged.`,
    ),
  );
  if (report.mergedReviews > 0) {
    console.log(
      `${dryRun ? 'Would merge' : 'Merged'} ${counted(report.mergedReviews, 'review')} that the deck lacked.`,
    );
  }
}

function sample({ cards, added, updated, unchanged }: ImportReport): string {
  const indent = (text: string): string => text.replaceAll('\n', '\n       ');
  const entries = cards.map(({ front, back }) => `Front: ${indent(front)}\nBack:  ${indent(back)}\n`);
  const more = added + updated + unchanged - cards.length;
  return [...entries, ...(more > 0 ? [`… and ${counted(more, 'more card')}.\n`] : [])].join('\n');
}
