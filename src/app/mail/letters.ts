import { randomBytes } from 'node:crypto';
import { counted } from '../../core/text.ts';
import { DAY_MS, HOUR_MS } from '../../core/time.ts';
import { type MailboxRow, mailboxOf, updateMailbox } from '../../store/mail/mailboxes.ts';
import type { LetterKind } from '../../store/mail/tables.ts';
import { hashSecret } from '../accounts/credentials.ts';
import { issueLink } from '../accounts/links.ts';
import type { App } from '../app.ts';
import { currentGames } from '../games/game-list.ts';
import type { Letter } from './mailer.ts';

/** A turn is worth a reminder once it has waited this long. */
const WAIT_MS = HOUR_MS;

interface Recipient {
  readonly name: string;
  readonly mailbox: MailboxRow;
}

/** Writes a letter in plain text, or nothing if there is no longer a reason for it. */
type Writer = (app: App, recipient: Recipient, origin: string) => Promise<Letter | undefined>;

export const LETTERS: Record<LetterKind, Writer> = {
  async confirmation(app, { name, mailbox }, origin) {
    const secret = randomBytes(32).toString('base64url');
    const isWanted = await app.store.write(async (tx) => {
      // The secret must never confirm any address but the one that it is sent to.
      await tx.lock(`mailbox:${mailbox.user_id}`);
      const current = await mailboxOf(tx.db, mailbox.user_id);
      if (current?.address !== mailbox.address || current.confirmed) return false;
      const link = { secret_hash: hashSecret(secret), secret_expires_at: app.now() + DAY_MS };
      await updateMailbox(tx.db, mailbox.user_id, link);
      return true;
    });
    if (!isWanted) return undefined;
    return letter('Confirm your address for Wordkeep', [
      `To use this address for the Wordkeep account "${name}", open this link within a day:`,
      `${origin}/confirm-email#${secret}`,
      'If you did not ask for this, ignore it. An address that is not confirmed gets no other mail.',
    ]);
  },

  async 'password-reset'(app, { name, mailbox }, origin) {
    if (!mailbox.confirmed) return undefined;
    return letter('Reset your Wordkeep password', [
      `To choose a new password for "${name}", open this link within an hour. It works once:`,
      `${origin}/reset-password#${await issueLink(app, mailbox.user_id, 'reset')}`,
      'If you did not ask for this, ignore it. Your password stays as it is.',
    ]);
  },

  async reminder(app, { name, mailbox }, origin) {
    const turns = mailbox.confirmed && mailbox.reminders ? await waitingTurns(app, mailbox.user_id) : [];
    if (turns.length === 0) return undefined;
    return letter(`Your turn in ${counted(turns.length, 'game')} of Wordkeep`, [
      `${name}, it is your turn.`,
      ...turns.map(({ gameId, others }) => `With ${others.join(', ')}:\n${origin}/games/${gameId}`),
      `You get at most one reminder a day. Turn them off at ${origin}/account`,
    ]);
  },
};

interface WaitingTurn {
  readonly gameId: string;
  readonly others: readonly string[];
  /** When the turn became worth a reminder. */
  readonly lateAt: number;
}

/** The games in which another person has been waiting for this user. A bot can wait. */
export async function waitingTurns(app: App, userId: string): Promise<WaitingTurn[]> {
  return (await currentGames(app, userId)).flatMap(({ id, yourTurn, seats, updatedAt }) => {
    const others = seats.filter(({ kind, isYours }) => kind === 'person' && !isYours).map(({ name }) => name);
    const lateAt = updatedAt + WAIT_MS;
    return yourTurn && others.length > 0 && lateAt <= app.now() ? [{ gameId: id, others, lateAt }] : [];
  });
}

function letter(subject: string, paragraphs: string[]): Letter {
  return { subject, text: `${paragraphs.join('\n\n')}\n` };
}
