import { expect, test } from 'vitest';
import { isCorrect } from './answer.ts';

test.each([
  ['  juneau ', 'Juneau'],
  ['new   york', 'New York'],
  ['a\u0301rbol', 'árbol'],
  ['STRASSE', 'Straße'],
  ['straße', 'STRAẞE'],
  ['izmir', 'İzmir'],
  ['DİYARBAKIR', 'Diyarbakır'],
  ['ırmak', 'Irmak'],
  ['οδόσ', 'οδός'],
  ['ΟΔΟΣ', 'οδός'],
  ['Αθήνα', 'ΑΘΗΝΑ'],
  ['שלומ', 'שלום'],
  ['باب', '\ufe91\ufe8e\ufe8f'],
  ["o'clock", 'o’clock'],
  ['93000000', '93,000,000'],
  ['93,000,000', '93000000'],
  ['93 000 000 miles', '93,000,000 miles'],
  ['93.000.000', '93,000,000'],
  ['1234.5', '1,234.5'],
  ['1000000', '10,00,000'],
])('%j is right for %j', (response, answer) => {
  expect(isCorrect(response, [answer])).toBe(true);
});

test.each([
  ['15', '1,5'],
  ['15', '1.5'],
  ['1500', '1.500'],
  ['0125', '0,125'],
  ['12345', '1,2345'],
  ['arbol', 'árbol'],
  ['7', '007'],
  ['ποτέ', 'πότε'],
  ['zona', 'żona'],
  ['', 'x'],
])('%j is wrong for %j', (response, answer) => {
  expect(isCorrect(response, [answer])).toBe(false);
});
