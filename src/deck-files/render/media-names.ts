import { clozeNumbers } from '../../cards/cloze.ts';
import type { FieldFormat, NoteContent, NoteType, TemplateNote } from '../../cards/note.ts';
import { drawCloze } from './cloze-side.ts';
import { fieldHtml } from './field-html.ts';
import { hasLatex } from './latex.ts';
import { safeHtml } from './safe-html.ts';
import { fillTemplate, withBraces } from './template.ts';

/** Of one note. They are looked up in one query. */
const MAX_NAMES = 1000;
/** Of one field, drawn again for each of its cloze cards. Later cards show their LaTeX as it was written. */
const MAX_LATEX_CHARACTERS = 50_000;

/** Characters of one note type's templates that name media. */
const MAX_MARKUP = 10_000;

const MEDIA_MARKUP = /<(?:img|audio|video|source)\b[^<>]*>|\[sound:[^[\]]*\]|\[latex\][^[]*\[\/latex\]/gi;

/** The media files that a field refers to: exactly those that drawing it would ask for. */
export function mediaNamesIn(field: string, format: FieldFormat): string[] {
  if (format === 'text' || !/src\s*=|\[sound:|\[latex\]|\]\(/i.test(field)) return [];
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

/** The media files that a note's cards refer to. */
export function mediaNames(content: NoteContent): string[] {
  const { format, fields } = writtenFields(content);
  const names = fields.flatMap((field) => formsOf(field, format)).flatMap((form) => mediaNamesIn(form, format));
  return [...new Set([...names, ...(content.kind === 'template' ? templateMedia(content) : [])])].slice(0, MAX_NAMES);
}

/** LaTeX that holds a deletion has a picture for each side of each card. */
function formsOf(field: string, format: FieldFormat): string[] {
  const numbers = format === 'html' && hasLatex(field) ? clozeNumbers(field) : [];
  if (numbers.length === 0) return [field];
  return numbers
    .slice(0, Math.ceil(MAX_LATEX_CHARACTERS / field.length))
    .flatMap((number) => [drawCloze(field, number, 'front'), drawCloze(field, number, 'back')]);
}

/** The tags of a type's templates that name media. An import has thousands of notes of one type. */
const markupOfType = new WeakMap<NoteType, string>();

/** A template may name a file outright, or through a field, as in `<img src="{{Word}}.png">`. */
function templateMedia(note: TemplateNote): string[] {
  const { type } = note;
  let markup = markupOfType.get(type);
  if (markup === undefined) {
    const sides = type.templates.flatMap(({ front, back }) => [front, back]);
    markup = [...new Set(sides.flatMap((side) => withBraces(side).match(MEDIA_MARKUP) ?? []))]
      .join('')
      .slice(0, MAX_MARKUP);
    markupOfType.set(type, markup);
  }
  return mediaNamesIn(fillTemplate(markup, note, note.ordinals[0] ?? 0, 'back'), 'html');
}
