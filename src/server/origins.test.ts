import { expect, test } from 'vitest';
import { originsForOthers } from './origins.ts';

const listeningOn = (address, hosting = {}) =>
  originsForOthers({ hosting, server: { address: () => ({ address, port: 8080 }) } });

test('others reach the public address, else the one listened on, and never loopback', () => {
  expect(listeningOn('127.0.0.1', { publicUrl: new URL('https://words.example/') })).toEqual(['https://words.example']);
  expect(listeningOn('192.0.2.7')).toEqual(['http://192.0.2.7:8080']);
  expect(listeningOn('2001:db8::7')).toEqual(['http://[2001:db8::7]:8080']);
  expect([...listeningOn('127.0.0.1'), ...listeningOn('::1')]).toEqual([]);
  expect(listeningOn('0.0.0.0').join()).not.toMatch(/\/\/(0\.0\.0\.0|127\.)/);
});
