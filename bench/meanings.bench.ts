import { parseArgs } from 'node:util';
import type { BotLevel } from '../src/engine/bots/levels.ts';
import { playBotGame } from '../src/engine/bots/self-play.ts';
import { loadLexicon } from '../src/node/load-lexicon.ts';
import { printTable } from './report.ts';

// How many of the words that bots play have a meaning. `--missing N` also lists the N most played that have none.

const TARGETS: [BotLevel, string][] = [
  ['club', '97%'],
  ['strong', '85%'],
];

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '300' },
    seed: { type: 'string', default: '1' },
    missing: { type: 'string', default: '0' },
  },
});
const lexicon = loadLexicon();

/** Those of three letters or more, once for each time that they were played. The first of a play is its main word. */
function wordsPlayedBy(bot: BotLevel): string[][] {
  return Array.from({ length: Number(values.games) }, (_, game) =>
    playBotGame([bot, bot], lexicon, Number(values.seed) * 1_000_000 + game),
  ).flatMap(({ log }) => log.flatMap((event) => (event.kind === 'play' ? [event.words.map(({ word }) => word)] : [])));
}

const isLong = (word: string): boolean => word.length >= 3;
const lacksMeaning = (word: string): boolean => lexicon.definitions(word).length === 0;
const timesMissing = new Map<string, number>();

function shareDefined(words: readonly string[]): string {
  return `${(100 - (100 * words.filter(lacksMeaning).length) / words.length).toFixed(1)}% of ${words.length}`;
}

printTable(
  ['Bot', 'Main words with a meaning', 'With cross-words', 'Target'],
  TARGETS.map(([bot, target]) => {
    const plays = wordsPlayedBy(bot);
    const all = plays.flat().filter(isLong);
    for (const word of all.filter(lacksMeaning)) timesMissing.set(word, (timesMissing.get(word) ?? 0) + 1);
    return [bot, shareDefined(plays.map(([main]) => main!).filter(isLong)), shareDefined(all), target];
  }),
);
const mostPlayed = [...timesMissing].sort(([, a], [, b]) => b - a).slice(0, Number(values.missing));
for (const [word, times] of mostPlayed) console.log(word, times);
