// What other areas may use.

export { oweReminders } from './reminders.ts';
