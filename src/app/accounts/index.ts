// What other areas may use.

export { hashSecret, revokeResetLinks } from './credentials.ts';
export type { Device } from './guests.ts';
export { issueLinkWithin } from './links.ts';
export { checkName, claimName, nameKey } from './names.ts';
export { confirmPassword } from './passwords.ts';
export { requireOpenSignUps } from './sign-ups.ts';
export { toUser, type User } from './user.ts';
export { deleteUser } from './user-data.ts';
