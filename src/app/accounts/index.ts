// What other areas may use.

export type { User } from '../../contract/accounts.ts';
export { classicUser, createClassicUser } from './classic-users.ts';
export { forgetExpired, hashSecret, revokeResetLinks } from './credentials.ts';
export { removeIdleGuests } from './guests.ts';
export { issueLinkWithin } from './links.ts';
export { checkName, nameKey } from './names.ts';
export { confirmPassword } from './passwords.ts';
export { findPlayer, toUser } from './user.ts';
export { closeAccount } from './user-data.ts';
