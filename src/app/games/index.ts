// What other areas may use.

export { checkGames } from './check-games.ts';
export { currentGames } from './game-list.ts';
export type { GameHooks, WordsOfPlay } from './hooks.ts';
export { ownerOfWork } from './seats.ts';
export { loadGame, type StoredGame } from './stored-game.ts';
