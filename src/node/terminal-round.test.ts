import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { packagePath } from './package-path.ts';

test("a program's round plays itself, and lets the program go on", () => {
  const program = `import { Card, Deck, Round } from 'wordkeep';
    const round = new Round(new Deck([new Card('What is 5 + 5?', '10')]));
    await round.start();
    console.log(round.numberCorrect);`;
  const output = execFileSync(process.execPath, ['--input-type=module', '-e', program], {
    cwd: packagePath('.'),
    input: '10\n',
  });
  expect(String(output)).toMatch(/Question: What is 5 \+ 5\?\nCorrect!\n.*\n.*score of 100%\.\n1\n$/);
});
