export interface JobTables {
  jobs: { id: string; name: string; lane: string; owner: string; payload: string; attempts: number; run_at: number };
}
