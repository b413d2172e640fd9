import type { Schema } from '../schema.ts';

export async function newAddresses(schema: Schema): Promise<void> {
  await schema.addColumn('mailboxes', 'new_address text');
  await schema.addColumn('mailboxes', "confirmation text not null default 'sent'");
  await schema.addColumn('mailboxes', 'rejected integer not null default 0');
}
