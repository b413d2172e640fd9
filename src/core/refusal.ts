/** Why something was not done: a stable code for programs, and a sentence for a person. */
export interface Refusal<Code extends string = string> {
  readonly code: Code;
  readonly message: string;
}

export interface Refused<Code extends string = string> {
  readonly ok: false;
  readonly refusal: Refusal<Code>;
}

/** What a rule returns where a refusal is an everyday outcome. */
export type Result<Value, Code extends string = string> = { readonly ok: true; readonly value: Value } | Refused<Code>;

export function ok<Value>(value: Value): Result<Value, never> {
  return { ok: true, value };
}

export function refuse<const Code extends string>(code: Code, message: string): Refused<Code> {
  return { ok: false, refusal: { code, message } };
}

/** A refusal that is thrown. Its message is fit to show to a user; that of any other error is not. */
export class WordkeepError extends Error implements Refusal {
  override readonly name = 'WordkeepError';
  readonly code: string;

  constructor(code: string, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** The value of a result. Throws its refusal as a {@link WordkeepError}. */
export function unwrap<Value>(result: Result<Value>): Value {
  if (result.ok) return result.value;
  throw new WordkeepError(result.refusal.code, result.refusal.message);
}
