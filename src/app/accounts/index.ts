// What other areas may use.

export type { User } from '../../contract/accounts.ts';
export { hashSecret, revokeResetLinks } from './credentials.ts';
export { requireOpenSignUps } from './guests.ts';
export { issueLinkWithin } from './links.ts';
export { checkName, claimName, nameKey } from './names.ts';
export { confirmPassword } from './passwords.ts';
export { toUser } from './user.ts';
export { closeAccount, deleteUser } from './user-data.ts';
