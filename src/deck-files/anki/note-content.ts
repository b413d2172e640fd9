import { cardOrdinals } from '../../cards/card-ordinals.ts';
import type { NoteContent, NoteType } from '../../cards/note.ts';
import { checkFieldLengths } from '../limits.ts';
import { escapeHtml } from '../render/html-text.ts';
import { PLACE_FIELDS, withBraces } from '../render/template.ts';
import { fromAnkiCloze } from './cloze-syntax.ts';

/** Where Anki keeps a note, which a template may print. */
interface Place {
  readonly tags: string;
  readonly deck: string;
}

/** Makes the content of a type's notes from their fields and the ordinals of their cards. */
export type ContentMaker = (fields: readonly string[], ordinals: readonly number[], place: Place) => NoteContent;

/** One deck's name is copied into every note. */
const MAX_PLACE_CHARACTERS = 2000;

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
    withBraces(side)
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
    { noteType: type.name },
  );
  const shape = type.fieldNames.length === 2 ? shapeOf(type) : '';
  const added = placeFieldsOf(type);
  const typeWithPlace = { ...type, fieldNames: [...type.fieldNames, ...added] };
  return (written, ordinals, place) => {
    const fields = type.cloze ? written.map(fromAnkiCloze) : written;
    const [front = '', back = ''] = fields;
    const plain = plainContent(shape, front, back, ordinals.length);
    if (plain && cardOrdinals(plain).join() === ordinals.join()) return plain;
    if (added.length === 0) return { kind: 'template', type, fields, ordinals };
    const own = type.fieldNames.map((_, index) => fields[index] ?? '');
    const filled = added.map((name) => escapeHtml(placeField(name, place)));
    return { kind: 'template', type: typeWithPlace, fields: [...own, ...filled], ordinals };
  };
}

function placeFieldsOf({ fieldNames, templates }: NoteType): string[] {
  return PLACE_FIELDS.filter((name) => {
    const use = new RegExp(`[{#^: ]${name} *\\}\\}`);
    return !fieldNames.includes(name) && templates.some(({ front, back }) => use.test(front + back));
  });
}

function placeField(name: string, { tags, deck }: Place): string {
  const text = name === 'Tags' ? tags.trim() : name === 'Deck' ? deck : (deck.split('::').at(-1) ?? '');
  return text.replaceAll('\0', '').slice(0, MAX_PLACE_CHARACTERS);
}

function plainContent(shape: string, front: string, back: string, cards: number): NoteContent | undefined {
  if (shape === CLOZE) return { kind: 'cloze', format: 'html', text: front, ...(back && { extra: back }) };
  if (TYPED.includes(shape)) return { kind: 'basic', format: 'html', front, back, typed: true };
  if (shape !== FORWARD && shape !== REVERSED) return undefined;
  return { kind: 'basic', format: 'html', front, back, ...(shape === REVERSED && cards > 1 && { reversed: true }) };
}
