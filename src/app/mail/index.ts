// What other areas may use.

export { queueReminders } from './outbox.ts';
