const MAX_TAG_LENGTH = 100;
const MAX_TAGS = 100;

/** A label as one tag. Tags hold no spaces or commas, since files separate them with those. */
function asTag(label: string): string {
  return label
    .trim()
    .replace(/[\s,\0]+/g, '_')
    .slice(0, MAX_TAG_LENGTH);
}

/** Tags that were written in one cell: between commas if it has any, else between spaces. */
export function splitTags(cell: string): string[] {
  return cell.split(cell.includes(',') ? ',' : /\s/);
}

export function tidyTags(labels: readonly string[]): string[] {
  if (labels.every((label) => label === '')) return [];
  return [...new Set(labels.map(asTag).filter(Boolean))].slice(0, MAX_TAGS);
}
