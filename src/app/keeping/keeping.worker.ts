import type { TurnLink } from '../../cards/note.ts';
import type { ReadyMadeId } from '../../contract/kept-words.ts';
import { pick, seededRandom, shuffled } from '../../core/random.ts';
import { unwrap } from '../../core/refusal.ts';
import type { Move } from '../../crossword/actions.ts';
import type { Game } from '../../crossword/game.ts';
import { parseGcg } from '../../crossword/gcg/parse.ts';
import { wordListIn } from '../../crossword/gcg/pragmas.ts';
import { replayGcg } from '../../crossword/gcg/replay.ts';
import type { Ruleset } from '../../crossword/ruleset.ts';
import { type Transcript, transcriptOf } from '../../crossword/transcript.ts';
import { judgeGame } from '../../engine/analysis/analyse-game.ts';
import type { AnalysedTurn, AnalysisFacts, Attempt } from '../../engine/analysis/analysis.ts';
import { retryTurn } from '../../engine/analysis/retry.ts';
import { coachGame, type Learner, type MissedWord } from '../../engine/coach/coach.ts';
import { COMMONNESS } from '../../lexicon/commonness.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import { lexiconOf, type WordSource } from '../../node/word-source.ts';
import { READY_MADE } from './ready-made-cards.ts';
import { missedWordCard, type WordCard, wordCheckCard } from './word-cards.ts';

// All that keeping does with the word graph or the engine, which is too slow for the request thread.

interface WithWords {
  readonly source: WordSource;
}

export function analysePlayed({ game, source }: WithWords & { game: Game }): AnalysisFacts {
  return judgeGame(transcriptOf(game), lexiconOf(source));
}

export function readGcg(text: string): { transcript: Transcript; wordList: string | undefined } {
  const gcg = unwrap(parseGcg(text));
  return { transcript: unwrap(replayGcg(gcg)), wordList: wordListIn(gcg.pragmas) };
}

export function analyseRead({ transcript, source }: WithWords & { transcript: Transcript }): AnalysisFacts {
  return judgeGame(transcript, lexiconOf(source));
}

export function retry(input: WithWords & { ruleset: Ruleset; turn: AnalysedTurn; move: Move }): Attempt {
  return unwrap(retryTurn(input.ruleset, input.turn, input.move, lexiconOf(input.source)));
}

/** `links` are by turn. */
export function missedCards(
  input: WithWords & { analysis: AnalysisFacts; learner: Learner; links: readonly TurnLink[] },
): (MissedWord & { card: WordCard })[] {
  const { analysis, learner, links, source } = input;
  const lexicon = lexiconOf(source);
  return coachGame(analysis, learner, lexicon).missed.map((missed) => ({
    ...missed,
    card: missedWordCard(missed.word, source, lexicon, links[missed.turnNumber - 1]),
  }));
}

/** There is none for a word outside the list. */
export function tappedCard({ word, link, source }: WithWords & { word: string; link: TurnLink }): WordCard | undefined {
  const lexicon = lexiconOf(source);
  return lexicon.has(word) ? missedWordCard(word, source, lexicon, link) : undefined;
}

/** For each word that is not offensive, its card and that of a real word, in either order. */
export function refusedCards(input: WithWords & { words: readonly string[]; seed: number }): WordCard[][] {
  const lexicon = lexiconOf(input.source);
  const random = seededRandom(input.seed);
  return input.words
    .filter((word) => !lexicon.isOffensive(word))
    .map((word) => {
      const real = pick(lookalikes(word, lexicon), random);
      return shuffled(real ? [word, real] : [word], random).map((one) => wordCheckCard(one, input.source, lexicon));
    });
}

/** Real words that are as hard to be sure of. They share too little with the word to be a hint in its game. */
function lookalikes(word: string, lexicon: Lexicon): string[] {
  const isDoubtful = (other: string): boolean =>
    lexicon.commonness(other) <= COMMONNESS.familiar &&
    (other.length <= 3 || lexicon.commonness(other) >= COMMONNESS.uncommon) &&
    lexicon.definitions(other).length > 0;
  const sameLength = lexicon.matching('?'.repeat(word.length));
  const choices = [
    () => sameLength.filter((other) => other[0] === word[0] && isDoubtful(other)),
    () => sameLength.filter(isDoubtful),
    () => sameLength,
  ];
  for (const choice of choices) {
    const words = choice().filter((other) => lexicon.isWholesome(other));
    if (words.length > 0) return words;
  }
  return [];
}

export function readyMadeCards({ id, source }: WithWords & { id: ReadyMadeId }): WordCard[] {
  return READY_MADE[id].cards(source, lexiconOf(source));
}
