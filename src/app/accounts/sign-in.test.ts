import { json } from 'node:stream/consumers';
import { expect, test, vi } from 'vitest';
import { testApp, testUser } from '../../../test/support/fixtures.ts';
import { refusalError } from '../../core/refusal.ts';
import { issueLink } from './links.ts';
import { changeName } from './me.ts';
import { accountNamed } from './owner.ts';
import { changePassword, resetPassword } from './passwords.ts';
import { signIn, signInByLink, signUp } from './sign-in.ts';
import { closeAccount, exportAccount } from './user-data.ts';

const call = { address: '192.0.2.1', deviceLabel: 'Test', setSession() {} };
const ada = { name: 'Ada', password: 'correct horse' };

/** Runs `interruption` just before the next write, by when a request has read its user. */
function beforeNextWrite(app, interruption) {
  vi.spyOn(app.store, 'write').mockImplementationOnce(async (action) => {
    await interruption();
    return app.store.write(action);
  });
}

test('a sign-in that is under way when the password is reset does not outlive it', async () => {
  const app = await testApp();
  const { user } = await signUp(app, undefined, ada, call);
  beforeNextWrite(app, () => resetPassword(app, user.id));
  await expect(signIn(app, undefined, ada, call)).rejects.toMatchObject({ code: 'wrong-password' });
});

test('a change of password that is under way does not undo a reset', async () => {
  const app = await testApp();
  const { user } = await signUp(app, undefined, ada, call);
  beforeNextWrite(app, () => resetPassword(app, user.id));
  const change = { current: ada.password, password: 'battery staple' };
  await expect(changePassword(app, user, change, call)).rejects.toMatchObject({ code: 'wrong-password' });
});

test('a sign-in to an account that is being deleted is refused', async () => {
  const app = await testApp();
  const { user } = await signUp(app, undefined, ada, call);
  beforeNextWrite(app, () => closeAccount(app, user));
  await expect(signIn(app, undefined, ada, call)).rejects.toMatchObject({ code: 'not-signed-in' });
});

test('a guest who is renamed while taking a password signs in under the new name', async () => {
  const app = await testApp();
  const guest = await testUser(app);
  beforeNextWrite(app, () => signUp(app, guest, ada, call));
  await changeName(app, guest, { name: 'Grace' }, call);
  expect((await accountNamed(app, 'Grace')).id).toBe(guest.id);
});

test("of two guests who use each other's link at once, one is left", async () => {
  const app = await testApp();
  const [first, second] = [await testUser(app), await testUser(app)];
  const links = [await issueLink(app, first.id), await issueLink(app, second.id)];
  const tries = await Promise.allSettled([
    signInByLink(app, second, { secret: links[0], keepGuestData: true }, call),
    signInByLink(app, first, { secret: links[1], keepGuestData: true }, call),
  ]);
  expect(tries.map((one) => one.reason?.code ?? 'signed-in').sort()).toEqual(['link-not-found', 'signed-in']);
  expect(await app.store.db.selectFrom('users').select('id').execute()).toHaveLength(1);
});

test('an unseen character does not make a name another', async () => {
  const app = await testApp();
  await signUp(app, undefined, ada, call);
  const guest = await testUser(app);
  for (const name of ['A\u200dda', 'Ada\ufe0f', 'Ada \u3164', 'Ada\u2800']) {
    await expect(changeName(app, guest, { name }, call)).rejects.toMatchObject({ code: 'name-taken' });
  }
  for (const name of ['\u3164', 'two\u2028lines']) {
    await expect(changeName(app, guest, { name }, call)).rejects.toMatchObject({ code: 'bad-name' });
  }
});

test('an account is exported at most 20 times an hour', async () => {
  const app = await testApp();
  const user = await testUser(app);
  for (let count = 0; count < 20; count++) await exportAccount(app, user);
  await expect(exportAccount(app, user)).rejects.toMatchObject({ code: 'too-many-requests' });
});

test('an account can be exported while the disk is full', async () => {
  const app = await testApp();
  const user = await testUser(app);
  vi.spyOn(app.store, 'write').mockRejectedValue(refusalError('storage-unavailable/disk-full'));
  expect(await json((await exportAccount(app, user)).content)).toMatchObject({ user });
});
