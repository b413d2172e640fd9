import { beforeAll, describe, expect, test } from 'vitest';
import api from './api.json' with { type: 'json' };
import { operationBreaks, schemaBreaks } from './breaks.ts';
import classicApi from './classic-api.json' with { type: 'json' };
import commands from './commands.json' with { type: 'json' };
import { currentSurface } from './surface.ts';

describe('what was released has only grown', () => {
  let now: Awaited<ReturnType<typeof currentSurface>>;
  beforeAll(async () => {
    now = await currentSurface();
  });

  test.each([
    ['api', api],
    ['classic-api', classicApi],
  ])('%s', (name, released) => {
    expect(Object.entries(released).flatMap(([route, was]) => operationBreaks(was, now[name][route], route))).toEqual(
      [],
    );
  });

  test('commands', () => {
    const breaks = Object.entries(commands).flatMap(([name, was]) =>
      schemaBreaks(was, now.commands[name], 'sent', name),
    );
    expect(breaks).toEqual([]);
  });
});

describe('the comparison', () => {
  const was = api['POST /api/v1/games/{id}/moves'];
  const sent = (operation) => operation.requestBody.content['application/json'].schema.oneOf[1];
  const told = (operation) => operation.responses[200].content['application/json'].schema;
  const breaksAfter = (change) => {
    const now = structuredClone(was);
    change(now);
    return operationBreaks(was, now, 'move').join('\n');
  };

  test.each([
    [/keptWords is gone/, (now) => delete told(now).properties.keptWords],
    [/may lack game/, (now) => told(now).required.shift()],
    [/game.id has another type/, (now) => Object.assign(told(now).properties.game.properties.id, { type: 'integer' })],
    [/lost the value classic/, (now) => told(now).properties.game.properties.rules.enum.pop()],
    [/now requires why/, (now) => sent(now).required.push('why')],
    [/tiles has a lower maxLength/, (now) => Object.assign(sent(now).properties.tiles, { maxLength: 7 })],
    [/path id is gone/, (now) => now.parameters.splice(0)],
  ])('finds %s', (fault, change) => {
    expect(breaksAfter(change)).toMatch(fault);
  });

  test('allows a new field, value or option', () => {
    const grow = (now) => {
      told(now).properties.clock = { type: 'integer' };
      told(now).properties.game.properties.rules.enum.push('super');
      sent(now).properties.why = { type: 'string' };
    };
    expect(breaksAfter(grow)).toBe('');
  });
});
