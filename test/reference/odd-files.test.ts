import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { referencePath } from '../support/reference-data.ts';
import { runCli } from '../support/run-cli.ts';
import { tempFolder } from '../support/temp-folder.ts';

type Check = (file: string) => Promise<void>;

async function imported(file: string, ...flags: string[]) {
  const { stdout, stderr } = await runCli(['deck', 'import', file, '--json', '--data', tempFolder(), ...flags]);
  expect(stderr).toBe('');
  const { cards, warnings }: { cards: { front: string; back: string }[]; warnings: string[] } = JSON.parse(stdout);
  return { cards: cards.map(({ front, back }) => `${front} / ${back}`), warnings };
}

/** These cards, with a warning for each pattern and no other. */
function gives(cards: unknown[], ...warnings: RegExp[]): Check {
  return async (file) =>
    expect(await imported(file)).toEqual({
      cards,
      warnings: warnings.map((warning) => expect.stringMatching(warning)),
    });
}

function accepts(answer: string): Check {
  return async (file) => {
    const { stdout } = await runCli(['flashcards', file], { input: `${answer}\n`, cwd: tempFolder() });
    expect(stdout).toContain('Correct!');
  };
}

function lists(words: string): Check {
  return async (file) =>
    expect(await runCli(['words', '--lexicon', file])).toEqual({
      status: 0,
      stdout: `${words.replaceAll(' ', '\n')}\n`,
      stderr: '',
    });
}

/** Loses a game, and matches the secret and then all that was said on standard error. */
function hides(pattern: RegExp): Check {
  return async (file) => {
    const { stdout, stderr } = await runCli(['hangman', '--words', file], { input: [...'qxjkvfy\n'].join('\n') });
    expect(`${/The word was (.*)\./.exec(stdout)?.[1]}|${stderr}`).toMatch(pattern);
  };
}

const CHECKS: Record<string, Check> = {
  'cloze-only.txt': gives([
    expect.stringMatching(/^The capital of Peru is .* \/ .*Lima/),
    expect.stringMatching(/^The symbol of iron is .* \/ .*Fe/),
  ]),
  'header-languages.csv': gives(['der Hund / dog', 'die Katze / cat']),
  'columns-row-number.csv': gives(['Hund / dog', 'Katze / cat', 'Pferd / horse']),
  'separator-equals.txt': gives(['der Hund / dog, hound', 'schnell / fast, quick', 'das Haus / house, home']),
  'encoding-1251.csv': gives(['dog / собака', 'cat / кошка', 'house / дом'], /windows-1251.*--encoding/),
  'encoding-1250.csv': async (file) => {
    expect((await imported(file)).warnings).toEqual([expect.stringMatching(/read as windows-125\d.*--encoding/)]);
    expect(await imported(file, '--encoding', 'windows-1250')).toEqual({
      cards: ['turtle / żółw', 'book / książka'],
      warnings: [],
    });
  },
  'xlsx-percent.xlsx': gives(['21%', '3/4', '0044', '$4.50'].map((shown) => expect.stringContaining(` / ${shown}`))),
  'xlsx-section-rows.xlsx': gives([expect.any(String), expect.any(String)], /^Lines \d, \d: read as a heading/),
  'xlsx-hidden-sheet.xlsx': gives([expect.stringMatching(/^dog /), expect.stringMatching(/^cat /)]),
  'section-heading.txt': gives(['dog / Hund', 'cat / Katze', 'red / rot'], /heading.*“Colours”.*--lone-lines/),
  'quote-swallows-lines.txt': gives(['ditto mark / "', 'dog / Hund', 'inch mark / "', 'cat / Katze'], /--quotes/),
  'quizlet-multiline-term.txt': gives(
    ['Which is a metal?\nA. neon\nB. iron / B', 'Which is a gas?\nA. argon\nB. tin / A'],
    /--lone-lines/,
  ),
  'markdown-heading.md': accepts('Lima'),
  'markdown-root.md': gives([expect.stringContaining('\\sqrt[3]{8}')]),
  'markdown-escaped-bracket.md': accepts('['),
  'markdown-fenced.md': gives([expect.stringMatching(/\nname: x\n--- \/ two lines$/)]),
  'case-turkish.txt': accepts('izmir'),
  'export-cloze.md': async (file) => {
    const [data, exported] = [tempFolder(), join(tempFolder(), 'deck.txt')];
    await runCli(['deck', 'import', file, '--name', 'Deck', '--data', data]);
    await runCli(['deck', 'export', 'Deck', exported, '--data', data]);
    // Anki closes a cloze at the first `}}`, and takes what follows its first `::` for a hint.
    const deletions = [...readFileSync(exported, 'utf8').matchAll(/\{\{c\d+::(.*?)\}\}/g)].map(([, text]) =>
      text!.split('::')[0]!.replaceAll('<!---->', ''),
    );
    expect(deletions).toEqual(['std::vector', '\\(x^{2}\\)', '\\frac{1}{x^{2}}']);
  },
  'lexicon-rows.txt': lists('AA AB AD AE AG BA BE BI BO BY QI XI XU ZA'),
  'lexicon-alphagram.txt': lists('GRANITE RETAINS STAINER'),
  'lexicon-count-first.txt': lists('IN QI RE'),
  'lexicon-xref.txt': async (file) =>
    expect((await runCli(['lookup', 'walked', '--lexicon', file])).stdout).toContain('WALK: to go on foot'),
  'hangman-id-column.csv': hides(/^(?:zebra\|Clue: Striped|otter\|Clue: Swims)\n/),
  'hangman-dash-clue.txt': hides(/^zebra\|Clue: striped animal\n/),
  'hangman-commas.txt': hides(/^(?:cat|dog|horse|sheep|goat)\|(?!.*(?:Clue|--word-column))/s),
  'same-nick.gcg': async (file) => {
    const { players } = JSON.parse((await runCli(['review', file, '--json'])).stdout);
    expect(players.map(({ score }: { score: number }) => score)).toEqual([16, 8]);
  },
  'board-super.gcg': async (file) =>
    expect(await runCli(['review', file])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/board.*Super|Super.*board/i),
    }),
};

const [, ...rows] = readFileSync(referencePath('odd-files', 'manifest.tsv'), 'utf8').trim().split('\n');

test.each(rows.map((row) => row.split('\t')))('%s, by %s, gives %s', async (file) => {
  const check = CHECKS[file!];
  if (check) return check(referencePath('odd-files', file!));
  // An Anki file is checked with the rest of its kind, in a test file beside this one.
  expect(file).toMatch(/^anki-/);
  const others = readdirSync(import.meta.dirname).filter((name) => name !== basename(import.meta.filename));
  expect(others.filter((name) => readFileSync(join(import.meta.dirname, name), 'utf8').includes(file!))).not.toEqual(
    [],
  );
});
