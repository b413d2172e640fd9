/** What a program sends may only be taken more freely, and what it is told may only gain fields and values. */
type Direction = 'sent' | 'told';

const UPPER_BOUNDS = ['maximum', 'maxLength', 'maxItems'];
const LOWER_BOUNDS = ['minimum', 'minLength', 'minItems'];

/** The ways in which the JSON schema `now` fails a program that was written against `was`. */
export function schemaBreaks(was, now, direction: Direction, at: string): string[] {
  if (!now) return [`${at} is gone`];
  const [oldForms, newForms] = [was, now].map((schema) => schema.oneOf ?? schema.anyOf ?? [schema]);
  if (oldForms[0] !== was || newForms[0] !== now) {
    return oldForms.flatMap((old) => {
      const tries = newForms.map((form) => schemaBreaks(old, form, direction, at));
      return tries.sort((a, b) => a.length - b.length)[0];
    });
  }
  const changed = ['type', 'default'].filter(
    (key) => key in was && JSON.stringify(was[key]) !== JSON.stringify(now[key]),
  );
  const lostValues = now.enum ? (was.enum ?? []).filter((value) => !now.enum.includes(value)) : [];
  return [
    ...changed.map((key) => `${at} has another ${key}`),
    ...lostValues.map((value) => `${at} lost the value ${value}`),
    ...(direction === 'sent' ? newDemands(was, now) : lostPromises(was, now)).map((fault) => `${at} ${fault}`),
    ...Object.entries(was.properties ?? {}).flatMap(([name, field]) =>
      schemaBreaks(field, now.properties?.[name], direction, `${at}.${name}`),
    ),
    ...['items', 'additionalProperties']
      .filter((key) => typeof was[key] === 'object')
      .flatMap((key) => schemaBreaks(was[key], now[key], direction, `${at}[]`)),
  ];
}

function newDemands(was, now): string[] {
  return [
    ...(now.required ?? []).filter((name) => !was.required?.includes(name)).map((name) => `now requires ${name}`),
    ...UPPER_BOUNDS.filter((key) => now[key] < (was[key] ?? Infinity)).map((key) => `has a lower ${key}`),
    ...LOWER_BOUNDS.filter((key) => now[key] > (was[key] ?? -Infinity)).map((key) => `has a higher ${key}`),
    ...(now.pattern && now.pattern !== was.pattern ? ['has a new pattern'] : []),
    ...(now.enum && !was.enum ? ['takes only some values'] : []),
    ...(was.nullable && !now.nullable ? ['no longer takes null'] : []),
    ...(now.additionalProperties === false && was.additionalProperties !== false ? ['refuses unknown fields'] : []),
  ];
}

function lostPromises(was, now): string[] {
  return [
    ...(was.required ?? []).filter((name) => !now.required?.includes(name)).map((name) => `may lack ${name}`),
    ...(now.nullable && !was.nullable ? ['may be null'] : []),
  ];
}

/** The same for an operation of an OpenAPI document. */
export function operationBreaks(was, now, at: string): string[] {
  if (!now) return [`${at} is gone`];
  const isPublic = ({ security }) => security?.length === 0;
  return [
    ...(isPublic(was) && !isPublic(now) ? [`${at} now needs a sign-in`] : []),
    ...(was.operationId && was.operationId !== now.operationId ? [`${at} has another id`] : []),
    ...schemaBreaks(requestOf(was), requestOf(now), 'sent', `${at} request`),
    ...Object.entries(was.responses).flatMap(([status, reply]) =>
      schemaBreaks(byType(reply), now.responses[status] && byType(now.responses[status]), 'told', `${at} ${status}`),
    ),
  ];
}

function requestOf({ parameters = [], requestBody }) {
  const parts = [
    ...parameters.map(({ name, in: place, required, schema }) => ({ name: `${place} ${name}`, required, schema })),
    ...(requestBody ? [{ name: 'body', required: requestBody.required, schema: byType(requestBody) }] : []),
  ];
  return {
    properties: Object.fromEntries(parts.map(({ name, schema }) => [name, schema])),
    required: parts.filter(({ required }) => required).map(({ name }) => name),
  };
}

function byType({ content = {} }) {
  return { properties: Object.fromEntries(Object.entries(content).map(([type, { schema }]) => [type, schema])) };
}
