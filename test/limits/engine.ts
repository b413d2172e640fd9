import { unwrap } from '../../src/core/refusal.ts';
import { parseCgp } from '../../src/crossword/cgp.ts';
import { standard } from '../../src/crossword/ruleset.ts';
import { bestPlays } from '../../src/engine/moves.ts';
import { lexiconFromText } from '../../src/node/load-lexicon.ts';
import { runCli } from '../support/run-cli.ts';
import { expectEdge, expectEdgeOnly } from './probe.ts';

function search(ruleset) {
  const position = unwrap(parseCgp(`${Array(15).fill(15).join('/')} CAT/ 0/0 0`, ruleset));
  return bestPlays(position, lexiconFromText('cat', 'CAT\n'));
}

/** The standard tiles, and as many Cyrillic ones as make up the number of letters. */
function withLetters(count: number) {
  const added = [...'БГДЖЗИЛПФЦЧШ'].slice(0, count - 26).map((letter) => [letter, { count: 1, value: 1 }]);
  return { ...standard, tiles: { ...standard.tiles, ...Object.fromEntries(added) } };
}

/** A flag that passes is left to fail on a position that is none, so that no budget is spent. */
const analyseFlag =
  (flag: string) =>
  ({ max }) =>
    expectEdgeOnly(max, new RegExp(`option '${flag} `), async (value) => {
      throw new Error((await runCli(['analyse', 'none', flag, String(value)])).stderr);
    });

export const ENGINE = {
  '`analyse --seconds`': analyseFlag('--seconds'),
  '`analyse --rollouts`': analyseFlag('--rollouts'),
  '`analyse --plies`': analyseFlag('--plies'),
  '`analyse --threads`': analyseFlag('--threads'),
  'Letters in a word list and the tiles together': ({ max }) =>
    expectEdge(max, /letters/, (count) => search(withLetters(count))),
  'Tiles on a rack': ({ max }) => expectEdge(max, /rack/, (rackSize) => search({ ...standard, rackSize })),
};
