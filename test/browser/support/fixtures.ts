import { type BrowserContext, type BrowserContextOptions, test as base, expect, type Page } from '@playwright/test';
import type { ApiClient } from '../../support/api-client.ts';
import { startTestServer, type TestServer, type TestServerOptions } from '../../support/test-server.ts';
import { Dealer } from './dealer.ts';
import { DESKTOP, HOME_HOST, PHONE } from './devices.ts';
import { countRequests } from './network.ts';

/** The browser logs every refused request and dropped socket, and those are no fault of the page. */
const NETWORK_NOISE = /^Failed to load resource: (.* status of 4\d\d|net::ERR_)|^WebSocket connection to/;

/** Notes uncaught errors, console errors (which include CSP violations) and requests to other sites. */
function watch(context: BrowserContext, problems: string[]) {
  context.on('weberror', (error) => problems.push(String(error.error().stack)));
  context.on('console', (message) => {
    if (message.type() === 'error' && !NETWORK_NOISE.test(message.text())) problems.push(message.text());
  });
  context.on('request', (request) => {
    const { protocol, hostname } = new URL(request.url());
    if (protocol.startsWith('http') && !['127.0.0.1', HOME_HOST].includes(hostname)) {
      problems.push(`A request left the site: ${request.url()}`);
    }
  });
}

interface Fixtures {
  /** Set it with `test.use`, to hand in a clock or a random source. */
  serverOptions: TestServerOptions;
  /** The server's random source, unless the options hand in another. */
  dealer: Dealer;
  /** A real server on an empty database, for this test alone. Paths given to `page.goto` lead to it. */
  server: TestServer;
  /** What went wrong in any page. The test fails unless it ends empty. */
  problems: string[];
  /** Opens a page in another browser, with cookies of its own. */
  openPage: (options?: BrowserContextOptions) => Promise<Page>;
  /** A 360 × 640 touch screen, in a browser apart from that of `page`. */
  phone: Page;
}

export const test = base.extend<Fixtures>({
  serverOptions: [{}, { option: true }],
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  dealer: ({}, use) => use(new Dealer()),
  server: async ({ serverOptions, dealer }, use) => {
    const server = await startTestServer({ allowedHosts: [HOME_HOST], random: dealer.random, ...serverOptions });
    await use(server);
    await server.close();
  },
  baseURL: ({ server }, use) => use(server.url),
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  problems: async ({}, use) => {
    const problems: string[] = [];
    await use(problems);
    expect(problems).toEqual([]);
  },
  context: async ({ context, problems }, use) => {
    watch(context, problems);
    await countRequests(context);
    await use(context);
  },
  openPage: async ({ browser, baseURL, problems }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async (options = DESKTOP) => {
      const context = await browser.newContext({ baseURL, ...options });
      contexts.push(context);
      watch(context, problems);
      await countRequests(context);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
  phone: async ({ openPage }, use) => use(await openPage(PHONE)),
});

/** Signs a page's browser in as the user of an API client, such as `await server.guest('Ann')`. */
export async function signIn(page: Page, client: ApiClient) {
  const [name, value] = client.headers.cookie!.split('=');
  await page.context().addCookies([{ name: name!, value: value!, url: client.url, httpOnly: true }]);
}
