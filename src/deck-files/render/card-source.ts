import { clozeAnswers, clozeNumbers } from '../../cards/cloze.ts';
import type { BasicNote, ClozeNote, FieldFormat, TemplateNote } from '../../cards/note.ts';
import { drawCloze } from './cloze-side.ts';
import { SOUND } from './html-text.ts';
import { fieldOf, fillTemplate, PLACE_FIELDS, referencesIn, templateOf } from './template.ts';

/** A card's parts, still in the format of its note's fields. Both renderers start from this. */
export interface CardSource {
  readonly format: FieldFormat;
  readonly front: string;
  /** What a template shows above its answer line, when that is more than the front again. */
  readonly restated?: string;
  readonly back: string;
  readonly extra?: string;
  /** Together these are what a learner would type. */
  readonly answerParts: readonly string[];
  readonly typed: boolean;
  readonly replacesFront: boolean;
}

const ANSWER_LINE = /<hr\s+id\s*=\s*["']?answer["']?\s*\/?>/i;

export function cardSource(note: BasicNote | ClozeNote | TemplateNote, ordinal: number): CardSource {
  if (note.kind === 'template') return templateSource(note, ordinal);
  const { format, extra } = note;
  if (note.kind === 'basic') {
    const [front, back] = ordinal === 1 ? [note.back, note.front] : [note.front, note.back];
    return { format, front, back, extra, answerParts: [back], typed: note.typed ?? false, replacesFront: false };
  }
  const front = drawCloze(note.text, ordinal + 1, 'front');
  const back = drawCloze(note.text, ordinal + 1, 'back');
  const answerParts = clozeAnswers(note.text, ordinal + 1);
  return { format, front, back, extra, answerParts, typed: false, replacesFront: true };
}

function templateSource(note: TemplateNote, ordinal: number): CardSource {
  if (note.type.cloze && !note.fields.some((field) => clozeNumbers(field).includes(ordinal + 1))) {
    // Anki keeps a card whose deletion is gone until its owner clears out empty cards.
    const front = `This card hides nothing: its note has no deletion ${ordinal + 1}.`;
    const back = drawCloze(note.fields.filter(Boolean).join('<br>'), ordinal + 1, 'back');
    return { format: 'html', front, back, answerParts: [], typed: false, replacesFront: false };
  }
  const template = templateOf(note, ordinal);
  const front = fillTemplate(template.front, note, ordinal, 'front');
  const whole = fillTemplate(template.back, note, ordinal, 'back');
  const line = ANSWER_LINE.exec(whole);
  const above = line ? whole.slice(0, line.index).trim() : '';
  const back = line ? whole.slice(line.index + line[0].length) : whole;
  const followsFront = referencesIn(template.back).some(({ name }) => name === 'FrontSide');
  const restated = above === '' || above === front.trim() ? undefined : above;
  return {
    format: 'html',
    front,
    restated,
    back,
    answerParts: templateAnswer(note, ordinal, back),
    typed: referencesIn(template.front).some(({ filters }) => filters.includes('type')),
    replacesFront: !followsFront && (restated !== undefined || !line),
  };
}

/** The deletions, else the field that the template asks to be typed, else the first that only the back shows. */
function templateAnswer(note: TemplateNote, ordinal: number, back: string): string[] {
  const template = templateOf(note, ordinal);
  const deletions = note.type.cloze ? note.fields.flatMap((field) => clozeAnswers(field, ordinal + 1)) : [];
  if (deletions.length > 0) return deletions.filter((deletion) => !deletion.startsWith('image-occlusion:'));
  const onFront = referencesIn(template.front);
  const frontNames = new Set(onFront.map(({ name }) => name));
  const candidates = new Set(
    note.type.fieldNames.filter(
      (name) => !frontNames.has(name) && !PLACE_FIELDS.includes(name) && hasWords(fieldOf(note, name)),
    ),
  );
  const answer =
    onFront.find(({ filters }) => filters.includes('type')) ??
    referencesIn(template.back).find(({ name }) => candidates.has(name));
  return [answer ? fieldOf(note, answer.name) : back];
}

function hasWords(html: string): boolean {
  return (
    html
      .replace(SOUND, '')
      .replace(/<[^<>]*>|&nbsp;/g, '')
      .trim() !== ''
  );
}
