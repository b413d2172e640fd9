import { Command, Option } from 'commander';
import { addLexiconFlags, wholeNumber } from '../src/cli/flags.ts';
import { openLexicon } from '../src/cli/open-lexicon.ts';
import { WordkeepError } from '../src/core/refusal.ts';
import { measureDownload, measureMemory } from './engine/memory.ts';
import { measureSelfPlay } from './engine/self-play.ts';
import { measureChoices, measureMaster } from './engine/simulation.ts';
import { measureSpeed } from './engine/speed.ts';
import { measureEndgames, measureLeaves, measurePeople } from './engine/strength.ts';
import { type Row, report } from './report.ts';

const PARTS = ['speed', 'self-play', 'memory', 'leaves', 'endgames', 'people', 'choices', 'master'] as const;
type Part = (typeof PARTS)[number];

interface Options {
  against: string;
  positions?: string;
  simulations?: string;
  lexicon?: string;
  games?: number;
  threads: number;
  full?: boolean;
  only: Part[];
}

const command = addLexiconFlags(new Command('npm run bench -- engine'))
  .option('--against <commit>', "time self-play beside this commit, or a built copy's folder", '1a43cc2')
  .option('--positions <file>', 'time these positions, a CGP first on each line, in place of some from self-play')
  .option('--simulations <file>', "judge simulation's choices by the win percentages in this file")
  .option('--games <n>', 'games between master and expert (default: 4, or 400 with --full)', wholeNumber(2, 100_000))
  .option('--threads <n>', 'how many of those to play at once', wholeNumber(1, 64), 1)
  .option('--full', 'play as many games as the targets name, which takes about an hour')
  .addOption(new Option('--only <parts...>', 'measure only these').choices(PARTS).default(PARTS))
  .parse();
const { against, full, only, games = full ? 400 : 4, threads, ...files } = command.opts<Options>();

try {
  const lexicon = openLexicon(files.lexicon, command.opts());
  const measure: Record<Part, () => Row[] | Promise<Row[]>> = {
    speed: () => measureSpeed(lexicon, files.positions),
    'self-play': () => measureSelfPlay(lexicon, files.lexicon !== undefined, against),
    memory: () => [...measureMemory(files.lexicon), measureDownload(lexicon)],
    leaves: () => measureLeaves(lexicon, full ? 10_000 : 1000),
    endgames: () => measureEndgames(lexicon, full ? 300 : 30),
    people: () => measurePeople(lexicon, full ? 1000 : 100),
    choices: () => measureChoices(lexicon, files.simulations),
    master: () => measureMaster(files.lexicon, games, threads),
  };
  console.log(`Word list: ${lexicon.name}. Times are CPU time.${full ? '' : ' Add --full for the longer matches.'}\n`);
  const rows: Row[] = [];
  for (const part of only) rows.push(...(await measure[part]()));
  report(rows);
} catch (error) {
  if (!(error instanceof WordkeepError)) throw error;
  command.error(error.message);
}
