import type { AnagramNote, CardHtml, CardText, TileWord, WordCheckNote } from '../../cards/note.ts';
import { GAP, promptFor, quizOf, type WordQuiz } from '../../cards/word-quiz.ts';
import { escapeHtml } from './html-text.ts';

type WordNote = AnagramNote | WordCheckNote;

function verdict({ valid, word, wordList }: WordCheckNote): string {
  return valid ? `Yes, ${word} is in ${wordList}.` : `No, ${word} is not in ${wordList}.`;
}

/** A card that takes any of its words says how many there are. */
function prompt({ words }: AnagramNote, quiz: WordQuiz): string {
  return quiz.needed.length === 0 && words.length > 1 ? `Make one of ${words.length} words from` : promptFor(quiz);
}

/** The word that the card is for comes first. */
function wordsOn({ words }: AnagramNote, ordinal: number): TileWord[] {
  return [...words.slice(ordinal, ordinal + 1), ...words.filter((_, index) => index !== ordinal)];
}

function describeHooks({ hooks }: TileWord): string[] {
  if (!hooks) return [];
  const [front, back] = [hooks.front, hooks.back].map((letters) => [...letters].join(' '));
  if (!front && !back) return ['Takes no letter before or after it.'];
  return [`Takes ${[front && `${front} before it`, back && `${back} after it`].filter(Boolean).join(', and ')}.`];
}

export function wordCardText(note: WordNote, ordinal: number): CardText {
  if (note.kind === 'word-check') {
    return {
      front: `Is ${note.word} in ${note.wordList}?`,
      back: [verdict(note), ...note.meanings].join('\n'),
      answers: note.valid ? ['yes', 'y'] : ['no', 'n'],
      typed: false,
    };
  }
  const explain = (one: TileWord): string[] => [
    one.meanings.length > 0 ? `${one.word}: ${one.meanings.join('; ')}` : one.word,
    ...describeHooks(one),
  ];
  const quiz = quizOf(note, ordinal);
  return {
    front: `${prompt(note, quiz)} ${[...(quiz.pattern ?? note.letters)].join(' ')}`,
    back: wordsOn(note, ordinal).flatMap(explain).join('\n'),
    answers: answersTo(note, ordinal),
    typed: true,
  };
}

function answersTo({ words, alsoRight = [] }: AnagramNote, ordinal: number): string[] {
  const { word = '', gap } = words[ordinal] ?? {};
  if (!gap) return [...words.map((one) => one.word), ...alsoRight];
  return [word, ...gap.alsoRight].flatMap((right) => [right, [...right][gap.at] ?? right]);
}

export function wordCardHtml(note: WordNote, ordinal: number): CardHtml {
  if (note.kind === 'word-check') {
    return {
      front: `<p>Is this in ${escapeHtml(note.wordList)}?</p>${tiles(note.word)}`,
      back: `<p>${escapeHtml(verdict(note))}</p>${note.meanings.length > 0 ? meaningList([note]) : ''}${sourceLine(note)}`,
      replacesFront: false,
    };
  }
  const quiz = quizOf(note, ordinal);
  // A gap is answered by showing it filled.
  const filled = quiz.pattern ? tiles(quiz.needed.join('')) : '';
  return {
    front: `<p>${escapeHtml(prompt(note, quiz))}</p>${tiles(quiz.pattern ?? note.letters)}`,
    back: filled + meaningList(wordsOn(note, ordinal)) + sourceLine(note),
    replacesFront: filled !== '',
  };
}

export function tiles(word: string): string {
  const letters = [...word].map(escapeHtml);
  const faces = letters.map((letter) =>
    letter === GAP ? '<span class="tile" data-tone="empty"></span>' : `<span class="tile">${letter}</span>`,
  );
  const label = letters.join(' ').replace(GAP, 'empty square');
  return `<div class="tiles" role="img" aria-label="${label}">${faces.join('')}</div>`;
}

function meaningList(words: readonly TileWord[]): string {
  const entries = words.map((one) => {
    const lines = one.meanings.length > 0 ? one.meanings : ['No definition is known.'];
    const meanings = lines.map((line) => `<dd>${escapeHtml(line)}</dd>`);
    const hooks = describeHooks(one).map((line) => `<dd class="hooks">${escapeHtml(line)}</dd>`);
    return `<dt>${escapeHtml(one.word)}</dt>${[...meanings, ...hooks].join('')}`;
  });
  return `<dl class="meanings">${entries.join('')}</dl>`;
}

export function sourceLine({ wordList, turn }: Pick<WordNote, 'wordList' | 'turn'>): string {
  const isOnThisSite = turn && /^\/(?!\/)[^\s\\]*$/.test(turn.href);
  const link = isOnThisSite ? ` · <a href="${escapeHtml(turn.href)}">${escapeHtml(turn.label)}</a>` : '';
  return `<p class="source">${escapeHtml(wordList)}${link}</p>`;
}
