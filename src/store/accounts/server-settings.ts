import type { Db } from '../store.ts';

export async function serverSetting(db: Db, name: string): Promise<string | undefined> {
  return (await db.selectFrom('server_settings').select('value').where('name', '=', name).executeTakeFirst())?.value;
}

export async function setServerSetting(db: Db, name: string, value: string): Promise<void> {
  await db
    .insertInto('server_settings')
    .values({ name, value })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
    .execute();
}
