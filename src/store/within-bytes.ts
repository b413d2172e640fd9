/** The first of these rows, up to the one that brings their sizes to `budget`. So one is taken however large it is. */
export function withinBytes<Row extends { size: number }>(rows: readonly Row[], budget: number): Row[] {
  let bytes = 0;
  return rows.filter(({ size }) => {
    const fits = bytes < budget;
    bytes += size;
    return fits;
  });
}
