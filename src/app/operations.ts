// The files that carry out the contract. Each operation is the function of its name:
// `(app, user, input, call) => reply`. The server does not compile while one is missing or does not fit.

export * from './hangman/links.ts';
export * from './hangman/pick-card.ts';
export * from './hangman/play.ts';
export * from './hangman/start.ts';
