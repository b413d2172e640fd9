import { accounts } from './accounts.ts';
import { analysis } from './analysis.ts';
import { boards } from './boards.ts';
import { cards } from './cards.ts';
import { crossword } from './crossword.ts';
import { files } from './files.ts';
import { games } from './games.ts';
import { hangman } from './hangman.ts';
import { requests } from './requests.ts';
import { storage } from './storage.ts';
import { study } from './study.ts';
import { words } from './words.ts';

/** Every refusal that Wordkeep can give. */
export const ENGLISH = {
  ...accounts,
  ...analysis,
  ...boards,
  ...cards,
  ...crossword,
  ...files,
  ...games,
  ...hangman,
  ...requests,
  ...storage,
  ...study,
  ...words,
};
