import { renderUnicodeCompact } from 'uqr';
import { expect, test } from 'vitest';
import { welcome } from './welcome.ts';

const phones = 'http://192.168.1.20:8080';
const atHome = { local: 'http://127.0.0.1:8080', others: [phones], isPublic: false, ownerSecret: undefined };

test('the address for phones comes with its QR code, on a terminal only', () => {
  const onTerminal = welcome({ ...atHome, isTerminal: true });
  for (const line of renderUnicodeCompact(phones, { border: 2 }).split('\n')) expect(onTerminal).toContain(line);
  expect(welcome({ ...atHome, isTerminal: false })).toBe(
    `Wordkeep is running at http://127.0.0.1:8080\n\nOn a phone in the same network, open ${phones}`,
  );
});
