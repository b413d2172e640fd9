import type { Attributes } from 'sanitize-html';

const HIDING =
  /(?:^|[\s;"'])(?:display\s*:\s*none|visibility\s*:\s*(?:hidden|collapse)|color\s*:\s*transparent|(?:opacity|font-size)\s*:\s*0(?![.\d]))/i;

/** A name, `#rgb` or a function of numbers, none of which can fetch anything. */
const COLOUR =
  /^(?!(?:inherit|initial|unset|transparent)$)(?:[a-z]{3,20}|#[\da-f]{3,8}|(?:rgb|hsl)a?\([\d ,.%/]{5,40}\))$/;

/** By property: what it is written as, and the values that it may have. The page fits the colours to its theme. */
const KEPT = new Map<string, readonly [name: string, values: RegExp]>([
  ['color', ['--colour', COLOUR]],
  ['background-color', ['--highlight', COLOUR]],
  ['font-weight', ['font-weight', /^(?:bold|[6-9]00)$/]],
  ['font-style', ['font-style', /^italic$/]],
  ['text-decoration', ['text-decoration', /^(?:underline|line-through)$/]],
  ['text-decoration-line', ['text-decoration', /^(?:underline|line-through)$/]],
]);

/** Whether a style keeps its text from being seen. What it hides is often the answer. */
export function hides(style: string): boolean {
  return HIDING.test(style);
}

/** The part of an element's style that can carry meaning, as in "Which word is red?". */
export function keptStyle({ style = '', color }: Attributes): string {
  const declarations = `${color ? `color:${color};` : ''}${style}`.toLowerCase().split(';');
  return declarations
    .flatMap((declaration) => {
      const [property = '', value = ''] = declaration.split(':').map((part) => part.trim());
      const [name, values] = KEPT.get(property) ?? [];
      return values?.test(value) ? `${name}:${value}` : [];
    })
    .join(';');
}
