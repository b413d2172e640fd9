import { expect, test } from 'vitest';
import { TypeNumbers } from './archive-types.ts';

const contentOf = (name) => {
  const type = { name, cloze: false, fieldNames: ['A'], templates: [{ name, front: 'x'.repeat(90_000), back: '' }] };
  return { kind: 'template', type, fields: ['a'], ordinals: [0] };
};

test('types are spelled out until their repeats grow huge, and read back as one object each', () => {
  const [writer, reader] = [new TypeNumbers(), new TypeNumbers()];
  const [first, second] = [contentOf('First'), contentOf('Second')];
  const thousand = Array.from({ length: 1000 }, () => writer.write(first));
  expect([thousand.at(-1), writer.areUsed]).toEqual([first, false]);
  const later = Array.from({ length: 1000 }, () => writer.write(second));
  expect([later[0], later.at(-1), writer.areUsed]).toEqual([second, { ...second, type: 1 }, true]);

  const read = [thousand[0], thousand[1], later[0], later.at(-1)].map((content) => reader.read(content));
  expect(read).toEqual([first, first, second, second]);
  expect(new Set(read.map(({ type }) => type)).size).toBe(2);
  expect(() => reader.read({ ...first, type: 2 })).toThrow();
});
