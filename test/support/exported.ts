import { json } from 'node:stream/consumers';
import { jsonText } from '../../src/core/json-text.ts';

/** An export as its reader gets it, with every list read. */
export const exported = async (data: Promise<unknown>) => json(jsonText(await data));
