import { format, isDateFormat, isValidFormat } from 'numfmt';

export interface Workbook {
  readonly strings: readonly string[];
  /** The number format of each cell style. */
  readonly formats: readonly (string | undefined)[];
  readonly isFrom1904: boolean;
}

const DAYS_FROM_1900_TO_1904 = 1462;

/** The formats that a file names only by number, from 0 and from 37. 14 and 22 follow the country, so ISO stands in. */
const FIRST_FORMATS = `General|0|0.00|#,##0|#,##0.00|$#,##0|$#,##0|$#,##0.00|$#,##0.00|0%|0.00%|0.00E+00|# ?/?|# ??/??
yyyy-mm-dd|d-mmm-yy|d-mmm|mmm-yy|h:mm AM/PM|h:mm:ss AM/PM|h:mm|h:mm:ss|yyyy-mm-dd h:mm`.split(/[|\n]/);
const LATER_FORMATS = `#,##0;(#,##0)|#,##0;(#,##0)|#,##0.00;(#,##0.00)|#,##0.00;(#,##0.00)
#,##0|$#,##0|#,##0.00|$#,##0.00|mm:ss|[h]:mm:ss|mm:ss.0|##0.0E+0`.split(/[|\n]/);

const SMALL_TYPE = {
  superscript: {
    mark: '^',
    plain: '0123456789+-−=()abcdefghijklmnoprstuvwxyz ',
    small: '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ ',
  },
  subscript: { mark: '_', plain: '0123456789+-−=()aehijklmnoprstuvx ', small: '₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ ' },
};

export function builtInFormat(id: number): string | undefined {
  return FIRST_FORMATS[id] ?? LATER_FORMATS[id - 37];
}

export function isTrue(value: string | undefined): boolean {
  return value === '1' || value === 'true';
}

export function inSmallType(run: string, align: string): string {
  if (align !== 'superscript' && align !== 'subscript') return run;
  const { mark, plain, small } = SMALL_TYPE[align];
  const letters = [...run].map((letter) => small[plain.indexOf(letter)]);
  return letters.includes(undefined) ? `${mark}(${run})` : letters.join('');
}

/** A cell's stored value as the sheet shows it. */
export function cellText(
  { type, style, value }: { type: string; style: number; value: string },
  workbook: Workbook,
): string {
  if (value === '') return value;
  if (type === 's') return workbook.strings[Number(value)] ?? '';
  if (type === 'b') return isTrue(value) ? 'TRUE' : 'FALSE';
  if (type === 'd') return value.replace(/T00:00.*/, '');
  if (type !== 'n') return value;
  const [code, number] = [workbook.formats[style], Number(value)];
  if (!code || /^(?:general|@)$/i.test(code) || !isValidFormat(code)) return String(Number(number.toPrecision(15)));
  const shift = workbook.isFrom1904 && isDateFormat(code) && !/\[[hms]/i.test(code) ? DAYS_FROM_1900_TO_1904 : 0;
  return format(code, number + shift, { nbsp: false })
    .replace(/ +/g, ' ')
    .trim();
}
