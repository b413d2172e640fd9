import { expect, test } from 'vitest';
import { testServer } from '../../test/support/fixtures.ts';

test.each(['/healthz', '/api/v1/games'])('%s has the security headers, and none that needs HTTPS', async (path) => {
  const { headers } = await fetch((await testServer()).url + path);
  expect(Object.fromEntries(headers)).toMatchObject({
    'cache-control': 'no-store',
    'content-security-policy': expect.stringMatching(/^default-src 'none';script-src 'self';.*frame-ancestors 'none'$/),
    'cross-origin-resource-policy': 'same-origin',
    'referrer-policy': 'same-origin',
    'x-content-type-options': 'nosniff',
  });
  expect(headers.get('content-security-policy')).not.toContain('upgrade-insecure-requests');
  expect(headers.has('strict-transport-security')).toBe(false);
});
