import type { FieldFormat } from '../../cards/note.ts';
import { textToHtml } from './html-text.ts';
import { markdownToHtml } from './markdown.ts';

const MIXED_PICTURE = /!\[\]\(([^()\s]+)\)/g;

/** A field of any format as an HTML field. It is not sanitised. */
export function fieldHtml(field: string, format: FieldFormat): string {
  switch (format) {
    case 'html':
      return field;
    case 'markdown':
      return markdownToHtml(field);
    case 'mixed':
      // Its sounds and maths are already written as in HTML.
      return textToHtml(field).replace(MIXED_PICTURE, '<img src="$1">');
    case 'text':
      return textToHtml(field);
  }
}
