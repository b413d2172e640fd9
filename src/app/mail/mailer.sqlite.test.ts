import { execFileSync } from 'node:child_process';
import { expect, onTestFinished, test } from 'vitest';
import { testApp } from '../../../test/support/fixtures.ts';
import { startSmtpInbox } from '../../../test/support/smtp-inbox.ts';
import { connectMail, mailerOf } from './mailer.ts';

/** Reaches the test's own server, but by a name that the mailer takes for another machine's. */
const ELSEWHERE = '0.0.0.0';
const request = 'req -x509 -newkey rsa:2048 -nodes -keyout - -subj /CN=mail.test -addext subjectAltName=DNS:mail.test';
const pem = execFileSync('openssl', request.split(' '), { encoding: 'utf8', stdio: 'pipe' });
const cert = pem.slice(pem.indexOf('-----BEGIN CERTIFICATE'));
const TRUSTING = `?tls.servername=mail.test&tls.ca=${encodeURIComponent(cert)}`;

const STARTTLS = { key: pem, cert, disabledCommands: [], allowInsecureAuth: false };
const TLS = { ...STARTTLS, secure: true };

async function sendTo(options, edit = (url) => url) {
  const [inbox, app] = [await startSmtpInbox(options), await testApp()];
  onTestFinished(inbox.close);
  const smtpUrl = edit(options.secure ? inbox.url.replace('smtp:', 'smtps:') : inbox.url);
  await connectMail(app, { smtpUrl, origin: 'https://words.example' });
  await mailerOf(app).send('ada@example.org', { subject: 'Hello', text: 'Hello' });
  return inbox.emails;
}

const elsewhere = (url) => url.replace('127.0.0.1', ELSEWHERE);

test.each([
  ['STARTTLS', STARTTLS],
  ['TLS from the start', TLS],
])(
  "with %s, a relay on this machine may sign its own certificate, and another machine's is checked",
  async (_, tls) => {
    expect(await sendTo(tls)).toMatchObject([{ secure: true }]);
    await expect(sendTo(tls, elsewhere)).rejects.toThrow(/self.signed/);
    expect(await sendTo(tls, (url) => elsewhere(url) + TRUSTING)).toMatchObject([{ secure: true }]);
    await expect(sendTo(tls, (url) => `${url}?tls.rejectUnauthorized=true`)).rejects.toThrow(/self.signed/);
  },
);

test('a password goes in the clear to this machine only', async () => {
  expect(await sendTo({})).toMatchObject([{ secure: false }]);
  const logins = [];
  await expect(sendTo({ onAuth: (login) => logins.push(login) }, elsewhere)).rejects.toThrow('STARTTLS');
  expect(logins).toEqual([]);
});

test('a wrong password, or none, is a failure to try again', async () => {
  await expect(sendTo(STARTTLS, (url) => url.replace('p%40ss', 'guess'))).rejects.toMatchObject({ code: 'EAUTH' });
  await expect(sendTo(STARTTLS, (url) => url.replace('club:p%40ss@', ''))).rejects.toMatchObject({ responseCode: 530 });
});

test('so is silence before the email has been handed over', async () => {
  const sending = sendTo({ onRcptTo() {} }, (url) => `${url}?socketTimeout=300`);
  await expect(sending).rejects.toMatchObject({ code: 'ETIMEDOUT' });
});
