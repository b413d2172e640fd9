import type { Area } from '../area.ts';

export const deckTransferArea: Area = {};
