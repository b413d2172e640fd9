import type { Area } from '../app.ts';
import { purgeUserJob } from './user-data.ts';

export const accountsArea: Area = { jobs: [purgeUserJob] };
