import type { Area } from '../area.ts';

export const studyArea: Area = {};
