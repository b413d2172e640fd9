import { describe, expect, test } from 'vitest';
import { Card, Deck, Guess } from './card.ts';
import { makeResults, Round, resultsName } from './round.ts';

const card = new Card({ question: 'What is the capital of Alaska?', answer: 'Juneau' });
const miles = new Card('How many miles are in one astronomical unit?', '93,000,000');
const deck = new Deck([card, miles]);

test('a card is made in either form', () => {
  expect(card).toMatchObject({ question: 'What is the capital of Alaska?', answer: 'Juneau' });
  expect(miles.answer).toBe('93,000,000');
  expect(deck).toMatchObject({ cards: [card, miles], count: 2 });
});

test('a guess knows whether it is right', () => {
  expect(new Guess('Juneau', card)).toMatchObject({ card, response: 'Juneau', correct: true, feedback: 'Correct!' });
  expect(new Guess('Nome', card)).toMatchObject({ correct: false, feedback: 'Incorrect.' });
  expect(new Guess('y', new Card({ question: 'Is it?', answer: 'yes', alternatives: ['y'] })).correct).toBe(true);
});

test.each([
  ['invalid-card', () => new Card('Why?', ' ')],
  ['invalid-card', () => new Card(undefined as never)],
  ['invalid-guess', () => new Guess(5 as never, card)],
  ['invalid-deck', () => new Deck(['Why?'] as never)],
  ['invalid-deck', () => new Round([card] as never)],
  ['round-over', () => new Round(new Deck([])).recordGuess('x')],
])('a wrong call is refused as %s', (code, call) => {
  expect(call).toThrow(expect.objectContaining({ code }));
});

describe('a round', () => {
  test('moves through the deck and scores the cards tried so far', () => {
    const round = new Round(deck);
    expect(round).toMatchObject({ deck, guesses: [], currentCard: card, percentCorrect: 0 });
    expect(round.recordGuess('Juneau')).toBe(round.guesses[0]);
    expect(round).toMatchObject({ currentCard: miles, percentCorrect: 100 });
    round.recordGuess('2');
    expect(round).toMatchObject({ currentCard: undefined, numberCorrect: 1, percentCorrect: 50 });
  });

  test('rounds its score to the nearest whole number', () => {
    const round = new Round(new Deck([card, card, card]));
    for (const response of ['Juneau', 'Juneau', 'Nome']) round.recordGuess(response);
    expect(round.percentCorrect).toBe(67);
  });

  test('until correct, brings a missed card back under its number and counts first tries', () => {
    const round = new Round(deck, { untilCorrect: true });
    const numbers = ['Nome', '93000000', 'Sitka', 'Juneau'].map((response) => {
      const number = round.currentCardNumber;
      round.recordGuess(response);
      return number;
    });
    expect(numbers).toEqual([1, 2, 1, 1]);
    expect(round).toMatchObject({ currentCard: undefined, numberCorrect: 1, percentCorrect: 50 });
  });
});

test('results list each guess and the score', () => {
  const round = new Round(deck);
  round.recordGuess('Nome');
  expect(makeResults(round)).toBe(
    'Question: What is the capital of Alaska?\nAnswer: Juneau\nResponse: Nome\nResult: Incorrect.\n\n' +
      'You had 0 correct guesses out of 1 for a score of 0%.\n',
  );
});

test.each([
  [new Date(2016, 4, 10, 16, 45), true, 'results-2016-05-10-4:45pm'],
  [new Date(2016, 4, 10, 16, 45), false, 'results-2016-05-10-4-45pm'],
  [new Date(2016, 0, 2, 0, 5), true, 'results-2016-01-02-12:05am'],
  [new Date(2016, 0, 2, 12, 0), true, 'results-2016-01-02-12:00pm'],
])('results are named for the local time', (time, colon, name) => {
  expect(resultsName(time, { colon })).toBe(name);
});

test('cards with the same question take either answer, and no other card does', () => {
  const deck = new Deck([new Card('bank', 'banco'), new Card(' bank', 'orilla'), new Card('Bank', 'Banco de España')]);
  const verdicts = (round: Round) =>
    ['orilla', 'banco', 'orilla'].map((response) => round.recordGuess(response).correct);
  expect(verdicts(new Round(deck))).toEqual([true, true, false]);
  expect(verdicts(new Round(deck, { ownAnswersOnly: true }))).toEqual([false, false, false]);
});
