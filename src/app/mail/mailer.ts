import { isIP } from 'node:net';
import type { SendMailOptions, Transporter } from 'nodemailer';
import { refusalError } from '../../core/refusal.ts';
import { MINUTE_MS } from '../../core/time.ts';
import type { App } from '../app.ts';

export interface MailSettings {
  readonly smtpUrl: string;
  readonly from?: string | undefined;
  /** What links start with. It comes from the server's settings, never from a request, whose sender picks its Host. */
  readonly origin: string;
}

export interface Email {
  readonly subject: string;
  readonly text: string;
}

interface Receipt {
  /** A rejection is for good. An unacknowledged email was handed over whole, and has most likely been delivered. */
  readonly outcome: 'sent' | 'rejected' | 'unacknowledged';
  readonly error?: unknown;
}

export interface Mailer {
  readonly origin: string;
  /** Throws only if the email did not go, and might on another try. */
  send(address: string, email: Email): Promise<Receipt>;
}

const CONNECT_MS = 20_000;
/** A mail server may look up the sender, or scan the email, before it answers. */
const REPLY_MS = 2 * MINUTE_MS;
const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

const mailers = new WeakMap<App, Mailer>();

export function canSendEmail(app: App): boolean {
  return mailers.has(app);
}

export function mailerOf(app: App): Mailer {
  const mailer = mailers.get(app);
  if (mailer) return mailer;
  throw refusalError('mail-forbidden');
}

/** Lets the app send mail. Nothing is contacted until there is an email. */
export async function connectMail(app: App, { smtpUrl, from, origin }: MailSettings): Promise<void> {
  const url = URL.canParse(smtpUrl) ? new URL(smtpUrl) : undefined;
  if (!url?.hostname || !/^smtps?:$/.test(url.protocol)) throw refusalError('bad-smtp-url');
  if (from !== undefined && !/^[^\r\n]+@[^\r\n]+$/.test(from)) throw refusalError('bad-sender');
  const { createTransport } = await import('nodemailer');
  const settings = {
    url: smtpUrl,
    // A password crosses a network only under TLS. A relay on this machine seldom has a certificate that can be checked.
    ...(LOOPBACK.test(url.hostname) ? { tls: { rejectUnauthorized: false } } : { requireTLS: url.password !== '' }),
    connectionTimeout: CONNECT_MS,
    greetingTimeout: REPLY_MS,
    socketTimeout: REPLY_MS,
  };
  const common = { from: from ?? senderAt(origin), headers: { 'Auto-Submitted': 'auto-generated' } };
  mailers.set(app, {
    origin,
    send: (address, email) => transmit(createTransport(settings), { ...common, ...email, to: { name: '', address } }),
  });
}

async function transmit(transport: Transporter, message: SendMailOptions): Promise<Receipt> {
  let isHandedOver = false;
  transport.use('stream', (mail, done) => {
    // The text is read only once the mail server has asked for it.
    mail.message.processFunc((text) =>
      text.once('end', () => {
        isHandedOver = true;
      }),
    );
    done();
  });
  try {
    await transport.sendMail(message);
    return { outcome: 'sent' };
  } catch (error) {
    const { responseCode = 0, command } = error as { responseCode?: number; command?: string };
    if (responseCode >= 500 && (command === 'RCPT TO' || command === 'DATA')) return { outcome: 'rejected', error };
    if (isHandedOver && !responseCode) return { outcome: 'unacknowledged', error };
    throw error;
  }
}

function senderAt(origin: string): string {
  const { hostname } = new URL(origin);
  return `Wordkeep <wordkeep@${isIP(hostname) || hostname.startsWith('[') ? 'localhost' : hostname}>`;
}
