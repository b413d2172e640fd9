import type { Area } from '../area.ts';

export const upkeepArea: Area = {};
