import { expect, test } from 'vitest';
import { lexiconFromText } from '../node/load-lexicon.ts';

const lexicon = lexiconFromText(
  'club',
  `WALK\ta path [n -S] / to go on foot [v -ED]
WALKED\t<walk=v> [v]
WALKER\tone who likes to {walk=v}
AMBLE\tsee WALK
PING\t<pong=n> [n]
PONG\t<ping=n> [n]
LOST\t<zzq=v> [v]`,
);

test.each([
  ['walked', 'form of WALK: to go on foot [v]'],
  ['walker', 'one who likes to walk (to go on foot)'],
  ['amble', 'see WALK: a path'],
  ['lost', 'form of ZZQ [v]'],
  ['ping', 'form of PONG: form of PING: form of PONG: form of PING [n]'],
])('%s leads to the word that it names', (word, definition) => {
  expect(lexicon.definitions(word)).toEqual([definition]);
});
