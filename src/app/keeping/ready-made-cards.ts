import type { ReadyMadeId } from '../../contract/kept-words.ts';
import { seededRandom, shuffled } from '../../core/random.ts';
import { standard } from '../../crossword/ruleset.ts';
import { alphabetOf, fullBag } from '../../crossword/tiles.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import { likeliestWords, qWithoutU, twoLetterWords } from '../../lexicon/selections.ts';
import type { WordSource } from '../word-lists/index.ts';
import { anagramCard, onePerRack, type WordCard, wordCheckCard } from './word-cards.ts';

const LIKELIEST_RACKS = 250;
const LONGEST_Q_WORD = 8;

interface ReadyMade {
  readonly name: string;
  readonly description: string;
  cards(source: WordSource, lexicon: Lexicon): WordCard[];
}

export const READY_MADE: Record<ReadyMadeId, ReadyMade> = {
  'two-letter-words': {
    name: 'Two-letter words',
    description:
      'Every two-letter word, mixed with pairs that only look like one. They let you play alongside other words.',
    cards(source, lexicon) {
      const random = seededRandom(1);
      const words = twoLetterWords(lexicon);
      const pairs = [...alphabetOf(standard)].flatMap((letter) =>
        [...'AEIOU'].flatMap((vowel) => [letter + vowel, vowel + letter]),
      );
      const lookalikes = shuffled(
        [...new Set(pairs)].filter((pair) => !lexicon.has(pair) && !lexicon.isOffensive(pair)),
        random,
      );
      const mixed = shuffled([...words, ...lookalikes.slice(0, Math.ceil(words.length / 2))], random);
      return mixed.map((word) => wordCheckCard(word, source, lexicon));
    },
  },
  'q-without-u': {
    name: 'Q without U',
    description: 'The words that get rid of a Q when you have no U, shortest first.',
    cards(source, lexicon) {
      const words = qWithoutU(lexicon).filter((word) => word.length <= LONGEST_Q_WORD);
      return onePerRack(words).map((word) => anagramCard(word, source, lexicon));
    },
  },
  'likeliest-sevens': {
    name: 'Likeliest seven-letter words',
    description: `The ${LIKELIEST_RACKS} racks most often drawn that make a seven-letter word, for 50 extra points.`,
    cards(source, lexicon) {
      return onePerRack(likeliestWords(lexicon, standard.rackSize, fullBag(standard)))
        .slice(0, LIKELIEST_RACKS)
        .map((word) => anagramCard(word, source, lexicon));
    },
  },
};
