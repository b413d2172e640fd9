import { describe, expect, it } from 'vitest';
import { positionsOfGame } from '../../../test/support/bot-positions.ts';
import { runCli } from '../../../test/support/run-cli.ts';
import { makeCgp } from '../../crossword/cgp.ts';
import { loadLexicon } from '../../node/load-lexicon.ts';

const curio = (rack: string) => `15/15/15/15/15/15/15/3CURIO7/15/15/15/15/15/15/15 ${rack}/ 0/20 0`;

describe('wordkeep analyse', () => {
  it('prints a table, and how it was made', async () => {
    const { stdout, stderr, status } = await runCli(['analyse', curio('CEELNOR'), '--rollouts', '60']);
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    expect(stdout).toMatch(/^Move +Score +Leave +Win +Spread.*\n(.+ \d+\.\d% .+\n){15}Simulation, 60 rollouts\.\n$/);
  });

  it('answers each line of its input, and the same on any number of threads', async () => {
    const game = positionsOfGame(loadLexicon(), 3);
    const [preEndgame, endgame] = [game.findLast(({ bagSize }) => bagSize > 0), game.at(-1)].map(makeCgp);
    const input = `${curio('UUVVWWI')}\r\n\r\n${endgame}\n${preEndgame}`;
    const run = (threads) =>
      runCli(['analyse', '-', '--rollouts', '400', '--seed', '9', '--json', '--threads', threads], { input });
    const [one, two] = [await run('1'), await run('2')];
    expect(two).toEqual(one);
    const [first, second, third] = one.stdout.trimEnd().split('\n').map(JSON.parse);
    expect(first).toMatchObject({ method: 'simulation', exact: false });
    expect(first.moves).toContainEqual(expect.objectContaining({ move: expect.stringMatching(/^-[A-Z]+$/), score: 0 }));
    expect(second).toMatchObject({ method: 'endgame', exact: true, rollouts: 0 });
    expect(third).toMatchObject({ method: 'pre-endgame', exact: false });
    expect(Object.keys(third.moves[0])).toEqual(['move', 'score', 'winChance', 'spread', 'leave']);
  });

  it.each([
    ['ZZAEIOU', /^Line 2: .*too many Z/],
    ['AE', /^Line 2: .*at least 7, and it has 2/],
  ])('names the line and the cause when the rack is %s', async (rack, cause) => {
    const { status, stderr } = await runCli(['analyse', '-'], { input: `\n${curio(rack)}\n` });
    expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringMatching(cause) });
  });

  it.each([[['--seconds', '0']], [['--seconds', '1', '--rollouts', '9']]])(
    'takes %j for a wrong call',
    async (flags) => {
      expect((await runCli(['analyse', curio('CEELNOR'), ...flags])).status).toBe(2);
    },
  );
});
