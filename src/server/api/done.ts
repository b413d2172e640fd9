import { z } from 'zod';

/** The reply of a route that has nothing to tell. */
export const doneSchema = z.object({});
