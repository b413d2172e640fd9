import { type AnagramFilter, TILE_KEYS } from './anagram-filter.ts';
import { POINT } from './found-play.ts';
import type { Lane, Lanes } from './lanes.ts';
import type { Rack } from './rack.ts';
import { EMPTY, LETTER_BITS } from './tile-codes.ts';

/** The different ways to play some number of tiles from a rack. */
interface Choices {
  /** The best `plainEquity` first. */
  readonly parts: number[];
  topPoints: number;
}

/**
 * A stretch of a lane that a word could fill exactly. Tiles worth `points` score there
 * `fixedScore + times * points + extra`, where `extra` comes from letter premiums and cross-words.
 */
export interface Span {
  readonly start: number;
  readonly end: number;
  /** The parts of the rack that have the right number of tiles, the best `plainEquity` first. */
  readonly parts: readonly number[];
  /** The anagram key of the tiles that lie there already. */
  readonly key: number;
  readonly fixedScore: number;
  readonly times: number;
  /** `extra` is at most this times the value of the best tile played… */
  readonly extraTimes: number;
  /** …and at most this, with the best tile that fits on every square. */
  readonly topExtra: number;
  /** No play here has more equity than this plus the `plainEquity` of its tiles… */
  readonly topGain: number;
  /** …and so none has more than this. */
  readonly bound: number;
}

/** Every span that the rack could fill, going by the number of its tiles and the letters that each square allows. */
export function findSpans(lanes: Lanes, rack: Rack, filter: AnagramFilter): Span[] {
  const parts = rack.playableParts();
  const withBoardTiles = choicesBySize(rack, parts);
  const wordParts = parts.filter((part) => filter.maySpell(rack.key[part]!, rack.blanksIn(part)));
  const alone = choicesBySize(rack, wordParts);
  const spans: Span[] = [];
  for (const lane of lanes.all) addSpans(spans, lanes, lane, rack, alone, withBoardTiles);
  return spans;
}

function choicesBySize(rack: Rack, parts: readonly number[]): Choices[] {
  const bySize: Choices[] = [];
  while (bySize.length <= rack.tiles.length) bySize.push({ parts: [], topPoints: 0 });
  for (const part of parts) {
    const choices = bySize[rack.size[part]!]!;
    let place = choices.parts.length;
    for (; place > 0 && rack.plainEquity(choices.parts[place - 1]!) < rack.plainEquity(part); place--) {
      choices.parts[place] = choices.parts[place - 1]!;
    }
    choices.parts[place] = part;
    choices.topPoints = Math.max(choices.topPoints, rack.points[part]!);
  }
  return bySize;
}

function addSpans(spans: Span[], lanes: Lanes, lane: Lane, rack: Rack, alone: Choices[], through: Choices[]): void {
  const { tiles, allowed, isAnchor, letterTimes, wordTimes, crossTimes, crossPoints, codes } = lanes;
  const anywhere = lanes.ruleset.placement === 'anywhere';
  const held = rack.tiles.length;
  let nextAnchor = lane.last + held;
  for (let start = lane.last; start >= lane.first; start--) {
    if (anywhere || isAnchor[start] === 1 || tiles[start] !== EMPTY) nextAnchor = start;
    if (nextAnchor - start >= held || (!anywhere && tiles[start - 1] !== EMPTY)) continue;

    let placed = 0;
    let lastPlaced = 0;
    let key = 0;
    let boardPoints = 0;
    let times = 1;
    let crossScores = 0;
    // Each of these counts how many more times a tile's value scores, and then what the best tile would make of it.
    let mainTimes = 0;
    let mainTop = 0;
    let sideTimes = 0;
    let sideTop = 0;
    for (let end = start; end <= lane.last; end++) {
      const tile = tiles[end]!;
      if (tile === EMPTY) {
        if (placed === held || (allowed[end]! & rack.letters[rack.whole]!) === 0) break;
        placed++;
        lastPlaced = end;
        const main = letterTimes[end]! - 1;
        const side = letterTimes[end]! * crossTimes[end]!;
        const top = main + side === 0 ? 0 : rack.topPointsAmong(allowed[end]!);
        times *= wordTimes[end]!;
        crossScores += crossPoints[end]! * crossTimes[end]!;
        mainTimes += main;
        mainTop += main * top;
        sideTimes += side;
        sideTop += side * top;
      } else {
        key = (key + TILE_KEYS[tile & LETTER_BITS]!) | 0;
        boardPoints += codes.values[tile]!;
      }

      const length = end - start + 1;
      if (end < nextAnchor || placed === 0 || length < 2 || (!anywhere && tiles[end + 1] !== EMPTY)) continue;
      if (placed === 1 && !lanes.ownsLoneTile(lastPlaced, length)) continue;
      const { parts, topPoints } = (placed === length ? alone : through)[placed]!;
      if (parts.length === 0) continue;
      const fixedScore = boardPoints * times + crossScores + lanes.bonusFor(placed);
      const extraTimes = mainTimes * times + sideTimes;
      const topExtra = mainTop * times + sideTop;
      const topGain = (fixedScore + (times - 1) * topPoints + topExtra) * POINT;
      const bound = topGain + rack.plainEquity(parts[0]!);
      spans.push({ start, end, parts, key, fixedScore, times, extraTimes, topExtra, topGain, bound });
    }
  }
}
