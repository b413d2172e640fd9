import type { Area } from '../area.ts';
import { purgeUserJob } from './user-data.ts';

export const accountsArea: Area = { jobs: [purgeUserJob] };
