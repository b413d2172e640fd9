import type { Area } from '../area.ts';

export const hangmanArea: Area = {};
