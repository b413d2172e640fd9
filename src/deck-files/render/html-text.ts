import { compile, type SelectorDefinition } from 'html-to-text';
import { hides } from './inline-style.ts';

/** A name may hold brackets in pairs, as in `word [1].mp3`. */
export const SOUND = /\[sound:((?:[^[\]]|\[[^[\]]*\])+)\]/g;

const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => ENTITIES[character] ?? character);
}

export function textToHtml(text: string): string {
  return escapeHtml(text).replaceAll('\n', '<br>');
}

const UNSEEN = ['img', 'audio', 'video', 'script', 'style', 'button', 'rp', 'details', '[hidden]'];
const LINES = ['p', 'div', 'h1', 'h2', 'h3', 'h4', 'h5', 'h6', 'blockquote', 'hr', 'table', 'tr', 'dt', 'dd'];

const convert = compile({
  wordwrap: false,
  limits: { maxDepth: 100 },
  selectors: [
    ...UNSEEN.map((selector): SelectorDefinition => ({ selector, format: 'skip' })),
    ...LINES.map((selector): SelectorDefinition => ({ selector, format: 'block' })),
    { selector: 'a', format: 'inline' },
    { selector: 'ul', options: { itemPrefix: '- ' } },
    { selector: 'rt', format: 'inlineSurround', options: { prefix: '(', suffix: ')' } },
    { selector: 'td', format: 'inlineSurround', options: { prefix: '', suffix: ' | ' } },
    { selector: 'th', format: 'inlineSurround', options: { prefix: '', suffix: ' | ' } },
  ],
});

/** What a reader would see, without pictures, sounds or empty lines. */
export function htmlToText(html: string): string {
  const silent = html.replace(SOUND, '');
  return simpleText(silent) ?? parsedText(silent);
}

/**
 * The same as {@link parsedText}, for HTML with no markup or only the simplest. Most fields are such, and a large
 * import would spend most of its time in the parser.
 */
export function simpleText(html: string): string | undefined {
  if (/<(?!br>|\/?(?:b|i|u|em|strong)>)|&(?!nbsp;)/.test(html)) return undefined;
  const collapsed = html
    .replace(/<\/?(?:b|i|u|em|strong)>/g, '')
    .replace(/[ \t\n\r\f\u200b]{2,}|[\t\n\r\f\u200b]/g, ' ');
  const lines = collapsed
    .replace(/ ?<br> ?/g, '\n')
    .replace(/&nbsp;|\u00a0/g, ' ')
    .split('\n');
  return filled(lines.map((line) => line.trimEnd())).trim();
}

export function parsedText(html: string): string {
  const hasTable = /<t[dh]\b/i.test(html);
  const marked = html.replace(/<[a-z][^<>]*>/gi, (tag) => (hides(tag) ? tag.replace(/\s/, ' hidden ') : tag));
  const lines = convert(marked).replaceAll('\u00a0', ' ').split('\n');
  return filled(
    lines.map((line) => (hasTable ? line.trimEnd().replaceAll('|  ', '| ').replace(/ \|$/, '') : line.trimEnd())),
  ).trim();
}

function filled(lines: readonly string[]): string {
  return lines.filter(Boolean).join('\n');
}
