import { renderUnicodeCompact } from 'uqr';

interface Welcome {
  readonly local: string;
  /** Where other devices reach the server: its public address, or else those on the home network. */
  readonly others: readonly string[];
  readonly isPublic: boolean;
  readonly ownerSecret: string | undefined;
  readonly isTerminal: boolean;
}

/** What `serve` prints. Scripts take the server's address from the first line. */
export function welcome({ local, others, isPublic, ownerSecret, isTerminal }: Welcome): string {
  const [shared] = others;
  const paragraphs = [`Wordkeep is running at ${local}`];
  if (isPublic) {
    paragraphs.push(`People reach it at ${shared}`);
  } else if (shared) {
    paragraphs.push(`On a phone in the same network, open ${others.join(' or ')}`);
    if (isTerminal) paragraphs.push(renderUnicodeCompact(shared, { border: 2 }).replace(/^/gm, '  '));
  } else if (isTerminal) {
    paragraphs.push('Only this computer can reach it. To let phones join, start it with --host 0.0.0.0');
  }
  if (ownerSecret) {
    const link = `${isPublic ? shared : local}/link#${ownerSecret}`;
    paragraphs.push(`This link signs you in as the owner. It works once:\n${link}`);
  }
  if (isTerminal) paragraphs.push('Press Ctrl+C to stop.');
  return paragraphs.join('\n\n');
}
