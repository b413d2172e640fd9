import { foldFinalForms } from '../core/text.ts';
import { charactersOf, guessFor } from './letters.ts';

/** Any letter of a row calls up the whole row. */
const ALPHABETS = [
  'abcdefghijklmnopqrstuvwxyz',
  'æðœßþ',
  'абвгдеёжзийклмнопрстуфхцчшщъыьэюя',
  'ґђєіїјљњћўџ',
  'αάβγδεέζηήθιίϊκλμνξοόπρστυύϋφχψωώ',
  'אבגדהוזחטיכךלמםנןסעפףצץקרשת',
  'ءآأؤإئابةتثجحخدذرزسشصضطظعغفقكلمنهوىي',
].map((alphabet) => [...alphabet]);
const NEIGHBOURS = 4;

/**
 * The keys to put on a screen for a secret. They include every letter needed, without saying which those are: a whole
 * alphabet, or for a script too large for that, each letter among its neighbours in Unicode.
 */
export function keysFor(secret: string, strictFinals = false): string[] {
  const needed = charactersOf(secret).flatMap((character) => guessFor(character, false, strictFinals) ?? []);
  const alphabets = ALPHABETS.filter((alphabet) => needed.some((letter) => alphabet.includes(letter))).flat();
  const others = needed.filter((letter) => !alphabets.includes(letter)).flatMap(withNeighbours);
  return [...new Set([...alphabets, ...others.sort()])].filter((key) => strictFinals || foldFinalForms(key) === key);
}

function withNeighbours(letter: string): string[] {
  const point = letter.codePointAt(0) ?? 0;
  const block = Array.from({ length: NEIGHBOURS }, (_, step) =>
    String.fromCodePoint(point - (point % NEIGHBOURS) + step),
  );
  return [letter, ...block.filter((other) => guessFor(other, false) === other)];
}
