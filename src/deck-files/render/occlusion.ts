import type { TemplateNote } from '../../cards/note.ts';
import type { Side } from './cloze-side.ts';

const MASK = /\{\{c(\d+)::image-occlusion:(rect|ellipse|polygon):([^{}]*)\}\}/g;

/**
 * Lays the masks of an image-occlusion note over a side's first picture. Anki draws them with a script; here they are
 * an SVG made of numbers alone, which is why it may be added after sanitising.
 */
export function withMasks(html: string, note: TemplateNote, ordinal: number, side: Side): string {
  const shapes = [...note.fields.join('').matchAll(MASK)].flatMap(([, number, kind = '', properties = '']) => {
    const asked = Number(number) === ordinal + 1;
    if (!asked && !properties.includes('oi=1')) return [];
    const fill = asked ? (side === 'front' ? '#e8734a' : 'none') : '#f3dfa2';
    return `<${outline(kind, properties)} fill="${fill}" stroke="#222" vector-effect="non-scaling-stroke"/>`;
  });
  if (shapes.length === 0) return html;
  const overlay = `<svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">${shapes.join('')}</svg>`;
  return html.replace(/<img [^<>]*>/, (picture) => `<span class="occlusion">${picture}${overlay}</span>`);
}

/** Positions are fractions of the picture's width and height. */
function outline(kind: string, properties: string): string {
  const digits = (name: string): string => new RegExp(`(?:^|:)${name}=([-\\d., ]*)`).exec(properties)?.[1] ?? '';
  const number = (name: string): number => Number(digits(name)) || 0;
  const [x, y, rx, ry] = [number('left'), number('top'), number('rx'), number('ry')];
  if (kind === 'polygon') return `polygon points="${digits('points')}"`;
  if (kind === 'ellipse') return `ellipse cx="${x + rx}" cy="${y + ry}" rx="${rx}" ry="${ry}"`;
  return `rect x="${x}" y="${y}" width="${number('width')}" height="${number('height')}"`;
}
