import { renderUnicodeCompact } from 'uqr';
import type { Addresses } from '../../server/addresses.ts';

interface Welcome {
  readonly addresses: Addresses;
  readonly publicUrl: URL | undefined;
  readonly ownerSecret: string | undefined;
  readonly isTerminal: boolean;
}

/** What `serve` prints. Scripts take the server's address from the first line. */
export function welcome({ addresses, publicUrl, ownerSecret, isTerminal }: Welcome): string {
  const { local, network, shared } = addresses;
  const paragraphs = [`Wordkeep is running at ${local}`];
  if (publicUrl) {
    paragraphs.push(`People reach it at ${shared}`);
  } else if (network.length > 0) {
    paragraphs.push(`On a phone in the same network, open ${network.join(' or ')}`);
    if (isTerminal) paragraphs.push(renderUnicodeCompact(shared, { border: 2 }).replace(/^/gm, '  '));
  } else if (isTerminal) {
    paragraphs.push('Only this computer can reach it. To let phones join, start it with --host 0.0.0.0');
  }
  if (ownerSecret) {
    const link = `${publicUrl ? shared : local}/link#${ownerSecret}`;
    paragraphs.push(`This link signs you in as the owner. It works once:\n${link}`);
  }
  if (isTerminal) paragraphs.push('Press Ctrl+C to stop.');
  return paragraphs.join('\n\n');
}
