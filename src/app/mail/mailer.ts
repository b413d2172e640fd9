import { isIP } from 'node:net';
import { WordkeepError } from '../../core/refusal.ts';
import type { App } from '../app.ts';

export interface MailSettings {
  readonly smtpUrl: string;
  readonly from?: string | undefined;
  /** What links start with. It comes from the server's settings, never from a request, whose sender picks its Host. */
  readonly origin: string;
}

export interface Letter {
  readonly subject: string;
  readonly text: string;
}

export interface Mailer {
  readonly origin: string;
  send(address: string, letter: Letter): Promise<void>;
}

const TIMEOUT_MS = 20_000;
const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

const mailers = new WeakMap<App, Mailer>();

export function canSendMail(app: App): boolean {
  return mailers.has(app);
}

export function mailerOf(app: App): Mailer {
  const mailer = mailers.get(app);
  if (mailer) return mailer;
  throw new WordkeepError('mail-forbidden', 'This server sends no mail. Its owner can turn that on with --smtp-url.');
}

/** Lets the app send mail. Nothing is contacted until there is a letter. */
export async function connectMail(app: App, { smtpUrl, from, origin }: MailSettings): Promise<void> {
  const url = URL.canParse(smtpUrl) ? new URL(smtpUrl) : undefined;
  if (!url?.hostname || !/^smtps?:$/.test(url.protocol)) {
    throw new WordkeepError('bad-smtp-url', 'An SMTP address looks like smtp://USER:PASSWORD@HOST:587, or smtps://….');
  }
  if (from !== undefined && !/^[^\r\n]+@[^\r\n]+$/.test(from)) {
    throw new WordkeepError('bad-sender', 'A sender looks like words@example.org, or "Club <words@example.org>".');
  }
  const { createTransport } = await import('nodemailer');
  const isLocal = LOOPBACK.test(url.hostname);
  const transport = createTransport({
    url: smtpUrl,
    // A password crosses a network only under TLS. A relay on this machine seldom has a certificate to show.
    requireTLS: !isLocal && url.password !== '',
    ignoreTLS: isLocal && !url.searchParams.has('requireTLS'),
    connectionTimeout: TIMEOUT_MS,
    greetingTimeout: TIMEOUT_MS,
    socketTimeout: TIMEOUT_MS,
  });
  mailers.set(app, {
    origin,
    async send(address, letter) {
      const headers = { 'Auto-Submitted': 'auto-generated' };
      await transport.sendMail({ ...letter, from: from ?? senderAt(origin), to: { name: '', address }, headers });
    },
  });
}

/** Whether the mail server turned this recipient or letter down for good, so that trying again is pointless. */
export function isRejected(error: unknown): boolean {
  const { responseCode = 0, command } = error as { responseCode?: number; command?: string };
  return responseCode >= 500 && (command === 'RCPT TO' || command === 'DATA');
}

function senderAt(origin: string): string {
  const { hostname } = new URL(origin);
  return `Wordkeep <wordkeep@${isIP(hostname) || hostname.startsWith('[') ? 'localhost' : hostname}>`;
}
