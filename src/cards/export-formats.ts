/** The forms in which a deck can leave Wordkeep, and what each cannot hold. */
export const EXPORT_FORMATS = {
  archive: {
    label: 'Wordkeep archive',
    extension: '.wordkeep',
    mediaType: 'application/zip',
    leavesOut: 'Leaves out nothing: it imports again with its media, due dates and history.',
  },
  csv: {
    label: 'CSV, for a spreadsheet',
    extension: '.csv',
    mediaType: 'text/csv; charset=utf-8',
    leavesOut: 'Leaves out formatting, media, due dates and history. A reversed card is a row of its own.',
  },
  anki: {
    label: 'Anki text',
    extension: '.txt',
    mediaType: 'text/plain; charset=utf-8',
    leavesOut: 'Leaves out media files, custom templates, due dates and history.',
  },
  markdown: {
    label: 'Markdown, for hashcards',
    extension: '.md',
    mediaType: 'text/markdown; charset=utf-8',
    leavesOut: 'Leaves out tags, media files, HTML formatting, the extra text of cloze cards, due dates and history.',
  },
} as const;

export type ExportFormat = keyof typeof EXPORT_FORMATS;

export const EXPORT_FORMAT_NAMES = Object.keys(EXPORT_FORMATS) as [ExportFormat, ...ExportFormat[]];
