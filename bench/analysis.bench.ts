import { parseArgs } from 'node:util';
import { type Transcript, transcriptOf } from '../src/crossword/transcript.ts';
import { analyseGame } from '../src/engine/analysis/analyse-game.ts';
import type { Analysis } from '../src/engine/analysis/analysis.ts';
import { playBotGame } from '../src/engine/bots/self-play.ts';
import { coachGame, NEWCOMER } from '../src/engine/coach/coach.ts';
import { allPlays } from '../src/engine/moves.ts';
import { loadLexicon } from '../src/node/load-lexicon.ts';
import { percentile, report } from './report.ts';

const { values } = parseArgs({ options: { games: { type: 'string', default: '40' }, lexicon: { type: 'string' } } });
const lexicon = loadLexicon(values.lexicon);
const LEAST_TURNS = 25;

const games: Transcript[] = [];
for (let seed = 1; games.length < Number(values.games); seed++) {
  const game = playBotGame(['club', 'club'], lexicon, seed);
  if (game.turn >= LEAST_TURNS) games.push(transcriptOf(game));
}

function timeEach(run: (game: Transcript) => void): number[] {
  return games.map((game) => {
    const start = performance.now();
    run(game);
    return performance.now() - start;
  });
}

const analyses: Analysis[] = [];
const cpuBefore = process.cpuUsage();
const analysing = timeEach((game) => {
  const analysis = analyseGame(game, lexicon);
  for (const seat of game.players.keys()) coachGame(analysis, { ...NEWCOMER, seat }, lexicon);
  analyses.push(analysis);
});
const { user, system } = process.cpuUsage(cpuBefore);
const listing = timeEach(({ turns }) => {
  for (const { position } of turns) allPlays(position!, lexicon);
});

const turns = analyses.flatMap((analysis) => analysis.turns);
const count = (basis: string): number => turns.filter((turn) => turn.basis === basis).length;
const ms = (samples: number[], fraction: number): string => `${percentile(samples, fraction).toFixed(0)} ms`;

console.log(
  `${games.length} games between club bots, of ${(turns.length / games.length).toFixed(1)} turns on average.`,
);
console.log('An analysis includes the endgame search and choosing words for both players.');
console.log('The baseline only lists every play of each turn.\n');
report([
  { measure: 'Analysis, median', result: ms(analysing, 0.5), baseline: ms(listing, 0.5), target: 'under 1,000 ms' },
  { measure: 'Analysis, mean CPU time', result: `${((user + system) / 1000 / games.length).toFixed(0)} ms` },
  { measure: 'Analysis, slowest', result: ms(analysing, 1), baseline: ms(listing, 1), target: 'under 1,000 ms' },
  {
    measure: 'Endgame turns solved, not estimated',
    result: `${count('endgame')} of ${count('endgame') + count('estimate')}`,
  },
]);
