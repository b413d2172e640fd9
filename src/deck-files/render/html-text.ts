import { compile, type SelectorDefinition } from 'html-to-text';

export const SOUND = /\[sound:([^[\]]+)\]/g;

const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => ENTITIES[character] ?? character);
}

export function textToHtml(text: string): string {
  return escapeHtml(text).replaceAll('\n', '<br>');
}

const UNSEEN = ['img', 'audio', 'video', 'script', 'style', 'button', 'rp', 'details', '[hidden]'];
const HIDDEN_BY_STYLE = ['[style*="display:none"]', '[style*="display: none"]'];
const LINES = ['p', 'div', 'h1', 'h2', 'h3', 'h4', 'h5', 'h6', 'blockquote', 'hr', 'table', 'tr', 'dt', 'dd'];

const convert = compile({
  wordwrap: false,
  limits: { maxDepth: 100 },
  selectors: [
    ...[...UNSEEN, ...HIDDEN_BY_STYLE].map((selector): SelectorDefinition => ({ selector, format: 'skip' })),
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
  // Most fields hold no markup or only the simplest, and a large import would spend most of its time in the parser.
  const simple = silent.replace(/<\/?(?:b|i|u|em|strong)>/g, '').replace(/\s{2,}|[^\S ]/g, ' ');
  if (!/[<&]/.test(simple.replace(/<br>|&nbsp;/g, ''))) {
    const lines = simple.replaceAll('&nbsp;', ' ').split('<br>');
    return lines
      .map((line) => line.trim())
      .filter(Boolean)
      .join('\n');
  }
  const hasTable = /<t[dh]\b/i.test(silent);
  return convert(silent)
    .replaceAll('\u00a0', ' ')
    .split('\n')
    .map((line) => (hasTable ? line.trimEnd().replaceAll('|  ', '| ').replace(/ \|$/, '') : line.trimEnd()))
    .filter((line) => line !== '')
    .join('\n')
    .trim();
}
