import type { FieldFormat, NoteContent } from '../../cards/note.ts';
import { fieldHtml } from './field-html.ts';
import { safeHtml } from './safe-html.ts';

/** Of one note. They are looked up in one query. */
const MAX_NAMES = 1000;

/** The media files that a field refers to: exactly those that drawing it would ask for. */
export function mediaNamesIn(field: string, format: FieldFormat): string[] {
  if (format === 'text' || !/src\s*=|\[sound:|!\[/i.test(field)) return [];
  const names = new Set<string>();
  safeHtml(fieldHtml(field, format), (name) => void names.add(name));
  return [...names];
}

/** Everything in a note that a person wrote. */
export function writtenFields(content: NoteContent): { format: FieldFormat; fields: readonly string[] } {
  switch (content.kind) {
    case 'basic':
      return { format: content.format, fields: [content.front, content.back, content.extra ?? ''] };
    case 'cloze':
      return { format: content.format, fields: [content.text, content.extra ?? ''] };
    case 'template':
      return { format: 'html', fields: content.fields };
    default:
      return { format: 'text', fields: [] };
  }
}

/** The media files that a note's fields refer to. */
export function mediaNames(content: NoteContent): string[] {
  const { format, fields } = writtenFields(content);
  return [...new Set(fields.flatMap((field) => mediaNamesIn(field, format)))].slice(0, MAX_NAMES);
}
