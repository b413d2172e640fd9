const UNITS = ['kB', 'MB', 'GB'];

/** Such as "12 kB" or "1.5 GB", in units of 1,024. */
export function byteSize(bytes: number): string {
  const unit = UNITS.findLastIndex((_, index) => index === 0 || bytes >= 1024 ** (index + 1));
  const size = bytes / 1024 ** (unit + 1);
  return `${size.toLocaleString('en-US', { maximumFractionDigits: size < 10 ? 1 : 0 })} ${UNITS[unit]}`;
}
