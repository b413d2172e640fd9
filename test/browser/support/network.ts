import type { BrowserContext, Page, Route } from '@playwright/test';

type Counting = typeof globalThis & { requestsUnderWay: number };

export function countRequests(context: BrowserContext) {
  return context.addInitScript(() => {
    const page = Object.assign(globalThis, { requestsUnderWay: 0 });
    const send = fetch;
    page.fetch = (...request) => {
      page.requestsUnderWay++;
      return send(...request).finally(() => page.requestsUnderWay--);
    };
  });
}

/** Waits until every request has been answered, and the page has been drawn several times without sending another. */
export function repliesShown(page: Page) {
  return page.evaluate(async () => {
    for (let quietFrames = 0; quietFrames < 10; quietFrames++) {
      await new Promise(requestAnimationFrame);
      if ((globalThis as Counting).requestsUnderWay > 0 || document.querySelector('button[aria-busy]')) quietFrames = 0;
    }
  });
}

/** Lets the next change sent to a URL reach the server, and hands its route on for the reply. */
function afterNextChange(page: Page, url: string | RegExp, reply: (route: Route) => Promise<void>) {
  let done = false;
  return page.route(url, (route) => {
    if (done || route.request().method() === 'GET') return route.fallback();
    done = true;
    return reply(route);
  });
}

/** The server acts on the next change sent to a URL, and the page sees the line drop. */
export function loseReply(page: Page, url: string | RegExp) {
  return afterNextChange(page, url, (route) => route.fetch().then(() => route.abort()));
}

/** The server acts on the next change sent to a URL, and the page hears only when the returned function is called. */
export async function holdReply(page: Page, url: string | RegExp) {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await afterNextChange(page, url, async (route) => {
    const response = await route.fetch();
    await released;
    await route.fulfill({ response });
  });
  return release;
}
