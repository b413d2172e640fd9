// What other areas may use.

export type { User } from '../../contract/accounts.ts';
export { forgetExpired, hashSecret, revokeResetLinks } from './credentials.ts';
export { removeIdleGuests, requireOpenSignUps } from './guests.ts';
export { issueLinkWithin } from './links.ts';
export { checkName, claimName, nameKey } from './names.ts';
export { confirmPassword } from './passwords.ts';
export { findPlayer, toUser } from './user.ts';
export { closeAccount } from './user-data.ts';
