import { setTimeout as sleep } from 'node:timers/promises';
import { Logger, runMigrations, runTaskList, type WorkerPool } from 'graphile-worker';
import { type RawBuilder, sql } from 'kysely';
import type pg from 'pg';
import { dueJob } from '../jobs.ts';
import { type Db, type Dispatcher, type DispatchOptions, POLL_MS } from '../store.ts';
import type { JobLine } from '../tables/jobs.ts';
import { makePool } from './connections.ts';
import { kyselyOver } from './dialect.ts';
import { holdSession } from './session.ts';

/** Each lane's listener keeps one of them. */
const CONNECTIONS = 6;
const STOP_WAIT_MS = 5000;
/** The most that the queue can count. A job is never given up, however many servers die holding it. */
const MAX_HANDOVERS = 32_767;
/** Graphile Worker's failures are failures to reach the database, which the session reports once. */
const logger = new Logger(() => () => {});

/**
 * Shares jobs among servers through Graphile Worker. Its queue holds only tickets, each naming a row of `jobs`.
 * Only the first job of a line has one, and the next joins the back of the queue, so owners take turns.
 *
 * Left alone, it would keep a dead server's tickets locked for four hours. So each of its worker pools lives only as
 * long as one session, which holds an advisory lock in the pool's name: if that lock is free, the pool is gone.
 */
export async function startGraphileDispatcher(url: string, options: DispatchOptions): Promise<Dispatcher> {
  const connections = makePool(url, CONNECTIONS);
  const db = kyselyOver(connections);
  const pools = new Set<WorkerPool>();

  async function open(client: pg.Client, ended: AbortSignal): Promise<void> {
    await client.query("select pg_advisory_lock(hashtextextended('migrate job queue', 0))");
    await runMigrations({ pgPool: connections, logger });
    await client.query('select pg_advisory_unlock_all()');
    for (const lane of Object.keys(options.lanes)) {
      ended.throwIfAborted();
      const pool = startLane(connections, lane, options);
      pools.add(pool);
      ended.addEventListener('abort', () => Promise.resolve(pool.gracefulShutdown()).catch(() => {}));
      // A pool that stops by itself takes the session with it, and the next session starts new pools.
      void Promise.allSettled([pool.promise]).then(() => {
        pools.delete(pool);
        return client.end();
      });
      await client.query('select pg_advisory_lock(hashtextextended($1, 0))', [pool.id]);
    }
  }

  const session = await holdSession(url, { name: 'wordkeep jobs', open, onLost: options.onTrouble }).catch((error) =>
    connections.end().then(() => Promise.reject(error)),
  );
  let sweeping: Promise<unknown> | undefined;
  const wake = (): void => {
    if (connections.ending) return;
    sweeping ??= Promise.allSettled([freeDeadTickets(db), issueMissingTickets(db, options.now())]).then(() => {
      sweeping = undefined;
    });
  };
  const timer = setInterval(wake, POLL_MS).unref();
  wake();

  return {
    offer(line) {
      // Should this fail, the next sweep issues the ticket.
      issueTicket(db, line, options.now()).catch(() => {});
    },
    wake,
    async stop() {
      clearInterval(timer);
      const stopped = Promise.allSettled([session.close(), sweeping, ...[...pools].map((pool) => pool.promise)]);
      await Promise.race([stopped.then(() => connections.end()), sleep(STOP_WAIT_MS, undefined, { ref: false })]);
    },
  };
}

function startLane(connections: pg.Pool, lane: string, { lanes, now, run, onTrouble }: DispatchOptions): WorkerPool {
  const db = kyselyOver(connections);
  const redeem = async (id: string): Promise<void> => {
    const job = await dueJob(db, id, now());
    if (!job) return;
    await run(job);
    await issueTicket(db, job, now());
  };
  return runTaskList(
    {
      logger,
      concurrency: lanes[lane] ?? 1,
      pollInterval: 2 * POLL_MS,
      noHandleSignals: true,
      // Unless batched, a ticket that cannot be handed back is an unhandled rejection.
      preset: { worker: { completeJobBatchDelay: 0, failJobBatchDelay: 0 } },
    },
    { [lane]: (_payload, { job }) => redeem(job.key ?? '').catch(onTrouble) },
    connections,
  );
}

/** A ticket held for ten minutes is freed too: the answer that handed it out may never have arrived. */
function freeDeadTickets(db: Db): Promise<unknown> {
  return sql`
    select graphile_worker.force_unlock_workers(array_agg(locked_by))
    from (
      select locked_by, min(locked_at) as since from graphile_worker.jobs where locked_by is not null group by locked_by
    ) as holders
    where since < now() - interval '10 minutes'
      or (since < now() - interval '1 second' and pg_try_advisory_xact_lock(hashtextextended(locked_by, 0)))
    having count(*) > 0`.execute(db);
}

/** Both a commit and a finished job look afterwards, so one of them always sees the line's new first job. */
function issueTicket(db: Db, { lane, owner }: JobLine, now: number): Promise<unknown> {
  return issueTickets(
    db,
    sql`select id, lane from jobs where lane = ${lane} and owner = ${owner} and run_at <= ${now} order by run_at limit 1`,
  );
}

/** For jobs that were held back, failed before, came from a backup, or were stored by a command. */
function issueMissingTickets(db: Db, now: number): Promise<unknown> {
  return issueTickets(
    db,
    sql`
      select id, lane from (
        select distinct on (lane, owner) id, lane, run_at from jobs where run_at <= ${now} order by lane, owner, run_at
      ) as firsts
      where not exists (select from graphile_worker.jobs as tickets where tickets.key = firsts.id collate "default")
      order by run_at limit 1000`,
  );
}

function issueTickets(db: Db, jobs: RawBuilder<unknown>): Promise<unknown> {
  return sql`
    select count(graphile_worker.add_job(
      lane, job_key => id, max_attempts => ${MAX_HANDOVERS}, job_key_mode => 'unsafe_dedupe'
    ))
    from (${jobs}) as due`.execute(db);
}
