/** From the gentlest to the hardest, and then `greedy`, the baseline that the others are measured against. */
export const BOT_NAMES = ['beginner', 'casual', 'club', 'strong', 'expert', 'master', 'greedy'] as const;

export type BotLevel = (typeof BOT_NAMES)[number];

export const BOT_DESCRIPTIONS: Readonly<Record<BotLevel, string>> = {
  beginner: 'Plays everyday words and misses a lot.',
  casual: 'Plays everyday words and looks for the premium squares.',
  club: 'Knows more words, the short odd ones too, and minds its rack.',
  strong: 'Knows every word, and weighs the score against the tiles it keeps.',
  expert: 'Plays like strong, and works out the endgame.',
  master: 'Plays its likeliest moves out, and takes the best chance of winning.',
  greedy: 'Knows every word, and always takes the top score.',
};

/** How long a bot may think while a person waits. The engine counts its work; this bounds a slow or busy machine. */
export const MAX_THINKING_MS = 1500;
