import type { TemplateNote } from '../../cards/note.ts';
import type { Side } from './cloze-side.ts';
import { type MediaUrl, safeHtml } from './safe-html.ts';

const MASK = /\{\{c([\d,]+)::image-occlusion:(rect|ellipse|polygon):([^{}]*)\}\}/g;

/** Anki stores an angle in steps, of which this many make a full turn. */
const STEPS_IN_TURN = 10_000;

/**
 * Lays the masks of an image-occlusion note over its picture. Anki draws them with a script; here they are an SVG made
 * of numbers alone, which is why it may be added after sanitising.
 */
export function withMasks(html: string, note: TemplateNote, ordinal: number, side: Side, mediaUrl: MediaUrl): string {
  const shapes = [...note.fields.join('').matchAll(MASK)].flatMap(([, numbers = '', kind = '', properties = '']) => {
    const asked = numbers.split(',').includes(String(ordinal + 1));
    if (!asked && !properties.includes('oi=1')) return [];
    const fill = asked ? (side === 'front' ? '#e8734a' : 'none') : '#f3dfa2';
    return drawShape(kind, properties, `fill="${fill}" stroke="#222" vector-effect="non-scaling-stroke"`);
  });
  if (shapes.length === 0) return html;
  // A header or the template may show another picture above it.
  const field = note.fields.find((text) => /<img\b/i.test(text)) ?? '';
  const picture = /<img [^<>]*>/.exec(safeHtml(field, mediaUrl))?.[0];
  if (!picture) return html;
  const overlay = `<svg aria-hidden="true">${shapes.join('')}</svg>`;
  return html.replace(picture, () => `<span class="occlusion">${picture}${overlay}</span>`);
}

/**
 * Lengths are fractions of the picture's width or height. A shape turns about its top left corner, and must do so in
 * pixels: in a box stretched to the picture it would be skewed.
 */
function drawShape(kind: string, properties: string, paint: string): string {
  const digits = (name: string): string => new RegExp(`(?:^|:)${name}=([-\\d., ]*)`).exec(properties)?.[1] ?? '';
  const percent = (name: string): string => `${Number((100 * (Number(digits(name)) || 0)).toFixed(2))}%`;
  const corner = `x="${percent('left')}" y="${percent('top')}" overflow="visible"`;
  if (kind === 'polygon') {
    // A polygon that was moved keeps its first points, and only its corner changes.
    const points = digits('points').trim();
    const pairs = points.split(' ').map((point) => point.split(','));
    const least = (axis: number): number =>
      digits('left') === '' ? 0 : pairs.reduce((low, pair) => Math.min(low, Number(pair[axis]) || 0), Infinity);
    const box = `viewBox="${least(0)} ${least(1)} 1 1" preserveAspectRatio="none"`;
    return `<svg ${corner} ${box}><polygon points="${points}" ${paint}/></svg>`;
  }
  const [rx, ry] = [percent('rx'), percent('ry')];
  const outline =
    kind === 'ellipse'
      ? `ellipse cx="${rx}" cy="${ry}" rx="${rx}" ry="${ry}"`
      : `rect width="${percent('width')}" height="${percent('height')}"`;
  const degrees = (360 * (Number(digits('angle')) || 0)) / STEPS_IN_TURN;
  return `<svg ${corner}><${outline} transform="rotate(${degrees})" ${paint}/></svg>`;
}
