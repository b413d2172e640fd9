import { Command, Option } from 'commander';
import { addLexiconFlags } from '../src/cli/flags.ts';
import { openLexicon } from '../src/cli/open-lexicon.ts';
import { WordkeepError } from '../src/core/refusal.ts';
import { measureMemory } from './engine/memory.ts';
import { measureSpeed } from './engine/speed.ts';
import { measureEndgames, measureLeaves, measurePeople } from './engine/strength.ts';
import { type Row, report } from './report.ts';

const PARTS = ['speed', 'memory', 'leaves', 'endgames', 'people'] as const;
type Part = (typeof PARTS)[number];

const command = addLexiconFlags(new Command('npm run bench -- engine'))
  .option('--positions <file>', 'time these positions, a CGP first on each line, in place of some from self-play')
  .option('--full', 'play as many games as the targets name, which takes about ten minutes')
  .addOption(new Option('--only <parts...>', 'measure only these').choices(PARTS).default(PARTS))
  .parse();
const { full, only, ...files } = command.opts<{ positions?: string; lexicon?: string; full?: boolean; only: Part[] }>();

try {
  const lexicon = openLexicon(files.lexicon, command.opts());
  const measure: Record<Part, () => Row[]> = {
    speed: () => measureSpeed(lexicon, files.positions),
    memory: () => measureMemory(files.lexicon),
    leaves: () => measureLeaves(lexicon, full ? 10_000 : 1000),
    endgames: () => measureEndgames(lexicon, full ? 300 : 30),
    people: () => measurePeople(lexicon, full ? 1000 : 100),
  };
  console.log(`Word list: ${lexicon.name}. Times are CPU time.${full ? '' : ' Add --full for the longer matches.'}\n`);
  report(only.flatMap((part) => measure[part]()));
} catch (error) {
  if (!(error instanceof WordkeepError)) throw error;
  command.error(error.message);
}
