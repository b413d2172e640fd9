export interface WordListTables {
  word_lists: { hash: string; name: string; size: number; offered: 0 | 1; gzipped_words: Uint8Array };
}
