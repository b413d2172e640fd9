import type { Area } from '../area.ts';

export const keepingArea: Area = {};
