import { gzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { expectAccessible } from './support/accessibility.ts';
import { test } from './support/fixtures.ts';

test('the first page needs under 150 kB of compressed script', async ({ page }) => {
  const scripts: Promise<Buffer>[] = [];
  page.on('response', (response) => {
    if (response.request().resourceType() === 'script') scripts.push(response.body());
  });
  await page.goto('/', { waitUntil: 'networkidle' });
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();

  const bytes = (await Promise.all(scripts)).reduce((sum, script) => sum + gzipSync(script).length, 0);
  console.log(`The first page loads ${scripts.length} scripts, ${bytes} bytes gzipped.`);
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThan(150_000);
});

test('an unknown address says so, and leads home', async ({ phone }) => {
  await phone.goto('/no/such/page');
  await expect(phone).toHaveTitle('Page not found · Wordkeep');
  await expectAccessible(phone);
  await phone.getByRole('link', { name: 'Go home' }).tap();
  await expect(phone.getByRole('link', { name: 'Play', exact: true })).toHaveAttribute('aria-current', 'page');
});
