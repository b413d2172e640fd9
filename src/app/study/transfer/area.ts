import type { Area } from '../../app.ts';
import { settleImportJob } from './settle-import.ts';

export const deckTransferArea: Area = { jobs: [settleImportJob] };
