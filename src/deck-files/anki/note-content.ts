import { cardOrdinals } from '../../cards/card-ordinals.ts';
import type { NoteContent, NoteType } from '../../cards/note.ts';
import { checkFieldLengths } from '../limits.ts';

/** Makes the content of a type's notes from their fields and the ordinals of their cards. */
export type ContentMaker = (fields: readonly string[], ordinals: readonly number[]) => NoteContent;

const RULE = '<hrid=answer>';

/** Anki's own note types, as `shapeOf` writes them. */
const FORWARD = `{{0}}/{{FrontSide}}${RULE}{{1}}`;
const REVERSED = `${FORWARD}/{{1}}/{{FrontSide}}${RULE}{{0}}`;
const TYPED = [`{{0}}{{type:1}}/{{0}}${RULE}{{type:1}}`, `{{0}}{{type:1}}/{{FrontSide}}${RULE}{{1}}`];
const CLOZE = '{{cloze:0}}/{{cloze:0}}<br>{{1}}';

// Each stops at the next opening, so that many unclosed ones cannot make the search quadratic.
const UNUSABLE = /<(script|style)\b(?:(?!<\1\b)[\s\S])*?<\/\1\s*>|<!--(?:(?!<!--)[\s\S])*?-->/gi;

/** Every note carries its type, so what can never be shown is left out of it. */
function withoutScripts(type: NoteType): NoteType {
  const strip = (side: string): string =>
    side
      .replace(UNUSABLE, '')
      .replace(/\s+/g, (run) => (run.includes('\n') ? '\n' : run))
      .trim();
  return {
    ...type,
    templates: type.templates.map(({ name, front, back }) => ({ name, front: strip(front), back: strip(back) })),
  };
}

/** A type's templates without spacing, and with each field's index for its name, which differs between languages. */
function shapeOf({ fieldNames, templates }: NoteType): string {
  return templates
    .flatMap(({ front, back }) => [front, back])
    .join('/')
    .replace(/\{\{((?:\w+:)?)([^{}]+)\}\}/g, (tag, filter: string, name: string) =>
      fieldNames.includes(name) ? `{{${filter}${fieldNames.indexOf(name)}}}` : tag,
    )
    .replace(/[\s"']/g, '');
}

/** Notes of Anki's own types become plain notes, which are smaller and easier to edit. Others keep their templates. */
export function contentMaker(ankiType: NoteType): ContentMaker {
  const type = withoutScripts(ankiType);
  checkFieldLengths(
    type.templates.flatMap(({ front, back }) => [front, back]),
    `The note type “${type.name}”`,
  );
  const shape = type.fieldNames.length === 2 ? shapeOf(type) : '';
  return (fields, ordinals) => {
    const [front = '', back = ''] = fields;
    const plain = plainContent(shape, front, back, ordinals.length);
    if (plain && cardOrdinals(plain).join() === ordinals.join()) return plain;
    return { kind: 'template', type, fields, ordinals };
  };
}

function plainContent(shape: string, front: string, back: string, cards: number): NoteContent | undefined {
  if (shape === CLOZE) return { kind: 'cloze', format: 'html', text: front, ...(back && { extra: back }) };
  if (TYPED.includes(shape)) return { kind: 'basic', format: 'html', front, back, typed: true };
  if (shape !== FORWARD && shape !== REVERSED) return undefined;
  return { kind: 'basic', format: 'html', front, back, ...(shape === REVERSED && cards > 1 && { reversed: true }) };
}
