import { expect, test } from 'vitest';
import { testClock, testServer } from '../../../../test/support/fixtures.ts';
import { setSignUps } from '../../../app/accounts/guests.ts';
import { issueLink } from '../../../app/accounts/links.ts';
import { owner } from '../../../app/accounts/owner.ts';
import { DAY_MS, MINUTE_MS } from '../../../core/time.ts';

const ada = { name: 'Ada', password: 'correct horse' };

test('a guest who takes a name and a password stays the same player', async () => {
  const server = await testServer();
  const guest = await server.guest();
  expect((await guest.post('/accounts', ada)).user).toEqual({ ...guest.user, name: 'Ada', isGuest: false });
  expect((await server.stranger().post('/sessions', { ...ada, name: ' aDA ' })).user.id).toBe(guest.user.id);
  await expect(guest.post('/accounts', { ...ada, name: 'Eve' })).rejects.toMatchObject({ code: 'account-conflict' });
});

test('a name is taken in any letter case, for guests too, even in a race', async () => {
  const server = await testServer();
  const tries = ['José', 'JOSE\u0301'].map((name) => server.stranger().send('POST', '/accounts', { ...ada, name }));
  expect((await Promise.all(tries)).map(({ status }) => status).sort()).toEqual([200, 409]);
  await expect(server.guest('josé')).rejects.toMatchObject({ code: 'name-taken' });
});

test.each(['', '  ', 'a'.repeat(41), 'a\nb', 'a\u202eb', '\u200d', '..'])('refuses the name %j', async (name) => {
  await expect((await testServer()).guest(name)).rejects.toMatchObject({ code: 'bad-name' });
});

test('neither a password nor a secret is stored as it is', async () => {
  const server = await testServer();
  const client = server.stranger();
  await client.post('/accounts', ada);
  const { db } = server.app.store;
  const [user] = await db.selectFrom('users').selectAll().execute();
  expect(user.password_hash).toMatch(/^\$argon2id\$v=19\$m=19456,t=2/);
  const stored = JSON.stringify(await db.selectFrom('credentials').selectAll().execute());
  expect(stored).not.toContain(client.headers.cookie.split('=')[1]);
});

test('the cookie is HttpOnly and SameSite, and Secure only over HTTPS', async () => {
  const server = await testServer({ publicUrl: new URL('https://words.example') });
  const cookieFor = async (headers) =>
    (await server.stranger().send('POST', '/guests', {}, headers)).headers.get('set-cookie');
  expect(await cookieFor({})).toMatch(/HttpOnly; SameSite=Lax$/);
  expect(await cookieFor({ 'x-forwarded-proto': 'https' })).not.toContain('Secure');
  expect(await cookieFor({ origin: 'https://words.example' })).toContain('Secure');
});

test('a sign-in renews with use, and expires without it', async () => {
  const clock = testClock();
  const server = await testServer({ now: clock.now });
  const [regular, absent] = [await server.guest(), await server.guest()];
  clock.advance(170 * DAY_MS);
  expect((await regular.send('GET', '/me')).headers.get('set-cookie')).toContain('Max-Age=15552000');
  clock.advance(170 * DAY_MS);
  expect((await regular.get('/me')).user).toEqual(regular.user);
  expect((await absent.get('/me')).user).toBeNull();
});

test('signing out ends the sign-in on the server', async () => {
  const guest = await (await testServer()).guest();
  const { cookie } = guest.headers;
  await guest.delete('/sessions/current');
  expect((await guest.send('GET', '/me', undefined, { cookie })).body.user).toBeNull();
});

test('a link carries a guest to one other device, within a day, and is no token', async () => {
  const clock = testClock();
  const server = await testServer({ now: clock.now });
  const guest = await server.guest();
  const [link, lateLink] = [await guest.post('/me/links'), await guest.post('/me/links')];
  const phone = server.stranger();
  expect((await phone.send('GET', '/me', undefined, { authorization: `Bearer ${link.secret}` })).body.user).toBeNull();
  expect((await phone.post('/links/holder', link)).user).toEqual(guest.user);
  expect((await phone.post('/links/use', link)).user).toEqual(guest.user);
  await expect(phone.post('/links/use', link)).rejects.toMatchObject({ code: 'link-not-found' });
  clock.advance(DAY_MS);
  await expect(phone.post('/links/use', lateLink)).rejects.toMatchObject({ code: 'link-not-found' });
});

test("opening somebody's link does not hand them the guest's data", async () => {
  const server = await testServer();
  const [sender, guest] = [await server.guest(), await server.guest()];
  const { cookie } = guest.headers;
  await guest.post('/links/use', await sender.post('/me/links'));
  expect((await guest.send('GET', '/me', undefined, { cookie })).body.user).toEqual(guest.user);
});

test.each([
  ['a password', '/sessions', async () => ada],
  ['a link', '/links/use', async (app, id) => ({ secret: await issueLink(app, id), keepGuestData: true })],
  ['a reset link', '/links/reset-password', async (app, id) => ({ ...ada, secret: await issueLink(app, id, 'reset') })],
])('a guest who signs in with %s brings their deck and game, unless they decline', async (_way, path, bodyFor) => {
  const server = await testServer();
  const { user } = await server.stranger().post('/accounts', ada);
  const [declining, guest] = [await server.guest(), await server.guest()];
  await declining.post('/decks', { name: 'Not for Ada' });
  await declining.post(path, { ...(await bodyFor(server.app, user.id)), keepGuestData: false });
  await guest.post('/decks', { name: 'Spanish' });
  const game = await guest.post('/games', { seats: [{ kind: 'me' }, { kind: 'open' }] });
  expect((await guest.post(path, await bodyFor(server.app, user.id))).user).toEqual(user);
  expect(await guest.get('/decks')).toMatchObject([{ name: 'Spanish' }]);
  expect(await guest.get(`/games/${game.id}`)).toMatchObject({ id: game.id });
});

test('a sign-in that is in use outlasts any number of unused ones', async () => {
  const clock = testClock();
  const server = await testServer({ now: clock.now });
  const guest = await server.guest();
  for (let count = 0; count < 52; count++) {
    clock.advance(1000);
    await server.stranger().post('/links/use', await guest.post('/me/links'));
  }
  expect((await guest.get('/me/credentials')).credentials).toHaveLength(50);
});

test('an owner who signs in to an account stays the owner', async () => {
  const server = await testServer();
  await server.stranger().post('/accounts', ada);
  const browser = server.stranger();
  await browser.post('/links/use', { secret: await issueLink(server.app, (await owner(server.app)).id) });
  expect((await browser.post('/sessions', ada)).user).toMatchObject({ name: 'Ada', isOwner: true });
  expect((await owner(server.app)).name).toBe('Ada');
});

test('a reset link sets a password once and signs out the rest; a sign-in link cannot', async () => {
  const server = await testServer();
  const [old, fresh] = [server.stranger(), server.stranger()];
  const { user } = await old.post('/accounts', ada);
  const reset = (secret, password = 'battery staple') => fresh.post('/links/reset-password', { secret, password });
  await expect(reset((await old.post('/me/links')).secret)).rejects.toMatchObject({ status: 404 });
  const secret = await issueLink(server.app, user.id, 'reset');
  await expect(reset(secret, 'short')).rejects.toMatchObject({ code: 'bad-password' });
  expect((await reset(secret)).user).toEqual(user);
  await expect(reset(secret)).rejects.toMatchObject({ status: 404 });
  expect((await old.get('/me')).user).toBeNull();
});

test('closed sign-ups keep out new players only', async () => {
  const server = await testServer();
  const guest = await server.guest();
  await setSignUps(server.app, 'closed');
  await expect(server.stranger().post('/accounts', ada)).rejects.toMatchObject({ code: 'sign-up-forbidden' });
  expect(await guest.post('/accounts', ada)).toMatchObject({ user: { name: 'Ada' }, signUpsOpen: false });
});

test('a class of 30 behind one address joins, mistypes and signs in without meeting a limit', async () => {
  const server = await testServer();
  const pupils = Array.from({ length: 30 }, async (_, number) => {
    const account = { name: `Pupil ${number}`, password: 'sharpened pencil' };
    await (await server.guest()).post('/accounts', account);
    const laptop = await server.guest();
    for (const password of ['oops', 'oops again']) await laptop.send('POST', '/sessions', { ...account, password });
    return (await laptop.send('POST', '/sessions', account)).status;
  });
  expect(await Promise.all(pupils)).toEqual(Array(30).fill(200));
});

test.each([
  [false, 429],
  [true, 200],
])('guessing is cut off; a forwarded address counts only when trusted (%s)', async (trustProxy, statusElsewhere) => {
  const clock = testClock();
  const server = await testServer({ now: clock.now, trustProxy });
  await server.stranger().post('/accounts', ada);
  const attempt = async (password, from) =>
    (await server.stranger().send('POST', '/sessions', { ...ada, password }, { 'x-forwarded-for': from })).status;
  for (let guess = 0; guess < 10; guess++) expect(await attempt('wrong', `198.51.100.${guess}, 192.0.2.1`)).toBe(400);
  expect(await attempt(ada.password, '192.0.2.1')).toBe(429);
  expect(await attempt(ada.password, '192.0.2.2')).toBe(statusElsewhere);
  clock.advance(15 * MINUTE_MS);
  expect(await attempt(ada.password, '192.0.2.1')).toBe(200);
});
