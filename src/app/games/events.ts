import type { GameStatus } from '../../crossword/game.ts';
import type { SeenEvent } from '../../crossword/view.ts';

/** Goes to every player of a game. It holds only what all of them may know. */
export interface GameChanged {
  readonly type: 'game-changed';
  readonly gameId: string;
  readonly revision: number;
  readonly status: GameStatus;
  readonly turn: number;
  readonly toMove: number | null;
  /** What was last added to the log, if this change added anything. */
  readonly last: SeenEvent | null;
}

export interface ChatMessage {
  readonly number: number;
  readonly seat: number;
  readonly text: string;
  readonly sentAt: number;
}

export interface GameChat {
  readonly type: 'game-chat';
  readonly gameId: string;
  readonly message: ChatMessage;
}
