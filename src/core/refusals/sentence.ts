/**
 * A refusal's English, by its key: `code`, or `code/reason` where a code has several sentences. Values are facts
 * (numbers, names, words from a fixed set) and never pieces of English, so that another language can word them too.
 */
export type Sentences = Record<string, string | ((values: never) => string)>;

/** A value that is itself a refusal, such as the fault of a line in a file. */
export interface Inner {
  readonly code: string;
  readonly message: string;
}
