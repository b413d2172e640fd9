import type { BasicNote } from '../../cards/note.ts';

/** Starts a guid that an export gave to a note with none. It means something only to Anki. */
export const MADE_UP_GUID = 'wordkeep:';

// Anki names its own note types in the language of its user, as in “Einfach (und die umgekehrte Richtung)”.
const BASIC =
  /^(?:b[aá]si[cs]\p{L}*|base|basique|basilare|einfach|podstawow[ya]|простая|основная|基本|基础|问答题|기본)(?:\+*|-\w+)$|^$/iu;
const OPTIONAL = /op[tczç][ij][oó]n|fa[ck][uo]lta|wahlweise|выбор|任意|可选|可選|選用|선택/iu;
const REVERSED = /revers|inver[st]|umgekehrt|beide richtungen|omgekeerd|odwr[oó]|обратн|反転|反轉|翻转|反向|역방향/iu;
const TYPED = /type in|eintippen|eingeben|saisi|taper|tecle|escrib|digit[ae]|wpis|ввод|入力|输入|輸入|입력/iu;

/** Anki text holds no templates, but the name of one of Anki's own note types says what it does. Others give nothing. */
export function asStockType(note: BasicNote, typeName: string): BasicNote | undefined {
  const [stem = '', variant] = typeName.split(/[(（]/, 2);
  const words = variant ?? /(?:and|optional) reversed card|type in the answer/i.exec(stem)?.[0];
  if (words === undefined) return BASIC.test(stem) ? note : undefined;
  if (TYPED.test(words)) return { ...note, typed: true };
  if (!REVERSED.test(words)) return undefined;
  if (!OPTIONAL.test(words)) return { ...note, reversed: true };
  const { extra: addReverse, ...plain } = note;
  return addReverse ? { ...plain, reversed: true } : plain;
}
