import { expect, test } from 'vitest';
import { testServer } from '../../test/support/fixtures.ts';

test('the OpenAPI document says who may call, how files travel, and what a refusal looks like', async () => {
  const { paths } = await (await testServer()).stranger().get('/openapi.json');
  const at = (path) => paths[`/api/v1${path}`];
  const bytes = { schema: { type: 'string', format: 'binary' } };
  expect([at('/guests').post.security, at('/games').post.security]).toEqual([[], undefined]);
  expect(at('/imports').post.requestBody.content).toEqual({ 'application/octet-stream': bytes });
  expect(at('/decks/{deckId}/export').get.responses[200].content).toEqual({ '*/*': bytes });
  expect(Object.keys(at('/live').get.responses)).toEqual(['101', '4XX']);
  for (const { summary, responses } of Object.values(paths).flatMap(Object.values)) {
    expect(summary).toEqual(expect.any(String));
    expect(responses['4XX'].content['application/json'].schema.properties.error.required).toEqual(['code', 'message']);
  }
});
