// What other areas may use.

export { puzzleTimesSince } from '../../store/daily/puzzles.ts';
