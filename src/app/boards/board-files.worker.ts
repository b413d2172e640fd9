import type { Reply } from '../../contract/contract.ts';
import { unwrap } from '../../core/refusal.ts';
import { sheetFromGcg } from '../../crossword/sheet/gcg.ts';
import { decodeGcg } from '../../node/decode-text.ts';

export function readSheet(file: Uint8Array): Reply<'readBoardFile'> {
  const { sheet, warnings } = unwrap(sheetFromGcg(decodeGcg(file).text));
  return { sheet, warnings: [...warnings] };
}
