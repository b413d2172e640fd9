import type { Area } from '../../area.ts';
import { settleImportJob } from './settle-import.ts';

export const deckTransferArea: Area = { jobs: [settleImportJob] };
