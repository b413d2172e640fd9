import type { AnagramNote, CardHtml, CardText, WordCheckNote, WordMeanings } from '../../cards/note.ts';
import { escapeHtml } from './html-text.ts';

type WordNote = AnagramNote | WordCheckNote;

function verdict({ valid, word, wordList }: WordCheckNote): string {
  return valid ? `Yes, ${word} is in ${wordList}.` : `No, ${word} is not in ${wordList}.`;
}

function anagramPrompt({ words }: AnagramNote): string {
  return words.length === 1 ? 'Make a word from' : `Make one of ${words.length} words from`;
}

export function wordCardText(note: WordNote): CardText {
  if (note.kind === 'word-check') {
    return {
      front: `Is ${note.word} in ${note.wordList}?`,
      back: [verdict(note), ...note.meanings].join('\n'),
      answers: note.valid ? ['yes', 'y'] : ['no', 'n'],
      typed: false,
    };
  }
  const explain = ({ word, meanings }: WordMeanings): string =>
    meanings.length > 0 ? `${word}: ${meanings.join('; ')}` : word;
  return {
    front: `${anagramPrompt(note)} ${[...note.letters].join(' ')}`,
    back: note.words.map(explain).join('\n'),
    answers: [...note.words.map(({ word }) => word), ...(note.alsoRight ?? [])],
    typed: true,
  };
}

export function wordCardHtml(note: WordNote): CardHtml {
  if (note.kind === 'word-check') {
    return {
      front: `<p>Is this in ${escapeHtml(note.wordList)}?</p>${tiles(note.word)}`,
      back: `<p>${escapeHtml(verdict(note))}</p>${note.meanings.length > 0 ? meaningList([note]) : ''}${source(note)}`,
      replacesFront: false,
    };
  }
  return {
    front: `<p>${anagramPrompt(note)}</p>${tiles(note.letters)}`,
    back: meaningList(note.words) + source(note),
    replacesFront: false,
  };
}

function tiles(word: string): string {
  const letters = [...word].map(escapeHtml);
  const faces = letters.map((letter) => `<span class="tile">${letter}</span>`).join('');
  return `<div class="tiles" role="img" aria-label="${letters.join(' ')}">${faces}</div>`;
}

function meaningList(words: readonly WordMeanings[]): string {
  const entries = words.map(({ word, meanings }) => {
    const lines = meanings.length > 0 ? meanings : ['No definition is known.'];
    return `<dt>${escapeHtml(word)}</dt>${lines.map((line) => `<dd>${escapeHtml(line)}</dd>`).join('')}`;
  });
  return `<dl class="meanings">${entries.join('')}</dl>`;
}

function source({ wordList, turn }: WordNote): string {
  const isOnThisSite = turn && /^\/(?!\/)[^\s\\]*$/.test(turn.href);
  const link = isOnThisSite ? ` · <a href="${escapeHtml(turn.href)}">${escapeHtml(turn.label)}</a>` : '';
  return `<p class="source">${escapeHtml(wordList)}${link}</p>`;
}
