// The files that carry out the contract. Each operation is the function of its name:
// `(app, user, input, call) => reply`. The server does not compile while one is missing or does not fit.

export * from './accounts/credentials.ts';
export * from './accounts/links.ts';
export * from './accounts/me.ts';
export * from './accounts/passwords.ts';
export * from './accounts/sign-in.ts';
export * from './accounts/user-data.ts';
export * from './games/advice.ts';
export * from './games/chat.ts';
export * from './games/game-details.ts';
export * from './games/game-list.ts';
export * from './games/invitations.ts';
export * from './games/leaving.ts';
export * from './games/moves.ts';
export * from './games/new-game.ts';
export * from './games/rankings.ts';
export * from './hangman/links.ts';
export * from './hangman/pick-card.ts';
export * from './hangman/play.ts';
export * from './hangman/start.ts';
export * from './keeping/analyses.ts';
export * from './keeping/kept-words.ts';
export * from './keeping/ready-made-decks.ts';
export * from './keeping/tapped-words.ts';
export * from './keeping/uploads.ts';
export * from './mail/mailbox.ts';
export * from './storage/players.ts';
export * from './storage/storage-limit.ts';
export * from './word-lists/word-lists.ts';
