import { accountsArea } from './accounts/area.ts';
import type { Area } from './area.ts';
import { gamesArea } from './games/area.ts';
import { hangmanArea } from './hangman/area.ts';
import { keepingArea } from './keeping/area.ts';
import { mailArea } from './mail/area.ts';
import { studyArea } from './study/area.ts';
import { deckTransferArea } from './study/transfer/area.ts';

/** An area stands after those it builds on. */
export const AREAS: readonly Area[] = [
  accountsArea,
  gamesArea,
  studyArea,
  deckTransferArea,
  hangmanArea,
  keepingArea,
  mailArea,
];
