// What other areas may use.

export { withinStorage } from './storage-limit.ts';
