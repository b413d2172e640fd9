import { deleteMailbox } from '../../store/mail/mailboxes.ts';
import type { Area } from '../app.ts';
import { describeMailbox } from './mailbox.ts';
import { sendLink, sendReminder } from './outbox.ts';

/** A guest has no address, so there is nothing to merge or to keep them for. */
export const mailArea: Area = {
  jobs: [sendLink, sendReminder],
  closeUser: (_app, tx, userId) => deleteMailbox(tx.db, userId),
  exportUser: async (app, userId) => ({ mail: await describeMailbox(app, userId) }),
};
