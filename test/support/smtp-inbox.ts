import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { SMTPServer, type SMTPServerOptions } from 'smtp-server';

export type SmtpInbox = Awaited<ReturnType<typeof startSmtpInbox>>;

/** A real SMTP server on loopback, which asks for a password and keeps what it is sent. */
export async function startSmtpInbox(options: SMTPServerOptions = {}) {
  const emails: { to: string[]; raw: string; link: string; secure: boolean }[] = [];
  /** Reply codes with which to turn the next recipients away. */
  const refusals: number[] = [];
  /** A silent server keeps an email, and never says so. */
  const habits = { silent: false };
  const server = new SMTPServer({
    allowInsecureAuth: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onAuth: ({ password }, _, done) => done(password === 'p@ss' ? null : new Error('Wrong password'), { user: 'club' }),
    onRcptTo(_address, _session, done) {
      const responseCode = refusals.shift();
      done(responseCode ? Object.assign(new Error('Refused'), { responseCode }) : null);
    },
    async onData(stream, { envelope, secure }, done) {
      // Undoes quoted-printable's folding of long lines.
      const raw = (await text(stream)).replaceAll('=\r\n', '');
      const link = /^https?:\S+/m.exec(raw)?.[0] ?? '';
      emails.push({ to: envelope.rcptTo.map(({ address }) => address), raw, link, secure });
      if (!habits.silent) done();
    },
    ...options,
  });
  await once(server.on('error', () => {}).listen(0, '127.0.0.1'), 'listening');
  const { port } = server.server.address() as AddressInfo;
  const close = () => new Promise<void>((resolve) => server.close(resolve));
  return { url: `smtp://club:p%40ss@127.0.0.1:${port}`, emails, refusals, habits, close };
}
