import type { Area } from '../area.ts';

export const mailArea: Area = {};
