import { refusalError } from './refusal.ts';

// The library's callers may have no type checker. These turn their slips into a refusal that names what was wanted.

/** `wanted` completes "Expected …". */
export function expectArgument(fits: boolean, wanted: string, given: unknown): void {
  if (fits) return;
  const isResult = hasFields(given, 'ok');
  const got = isResult ? 'a result, which needs unwrap()' : kindOf(given);
  throw refusalError('bad-argument', { wanted, got });
}

export function expectText(given: unknown, wanted: string): void {
  if (typeof given !== 'string') expectArgument(false, `${wanted} as a string`, given);
}

/** Tells one kind of the library's objects from another by a few fields. It does not look inside them. */
export function expectFields(given: unknown, wanted: string, ...fields: string[]): void {
  expectArgument(hasFields(given, ...fields), wanted, given);
}

export function hasFields<Field extends string>(value: unknown, ...fields: Field[]): value is Record<Field, unknown> {
  return typeof value === 'object' && value !== null && fields.every((field) => field in value);
}

function kindOf(value: unknown): string {
  if (value === null || value === undefined || typeof value === 'number') return String(value);
  return typeof value === 'object' ? 'another kind of object' : `a ${typeof value}`;
}
