export interface JobTables {
  jobs: { id: string; name: string; lane: string; owner: string; payload: string; attempts: number; run_at: number };
}

/** Work that is queued. On either database this row is the record of it, so it travels in a backup. */
export type JobRow = JobTables['jobs'];

/** One owner's jobs of one lane. They run one at a time, oldest first. */
export type JobLine = Pick<JobRow, 'lane' | 'owner'>;
