import type { Area } from '../area.ts';

export const gamesArea: Area = {};
