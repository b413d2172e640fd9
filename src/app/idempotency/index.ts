// What other areas may use.

export { forgetOldRequests } from './claims.ts';
