import { type CDPSession, expect, type Locator, type Page } from '@playwright/test';
import { repliesShown } from './network.ts';
import { centreOf } from './table.ts';

export async function dragByMouse(page: Page, from: Locator, to: Locator) {
  const [start, end] = [await centreOf(from), await centreOf(to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 6 });
  await page.mouse.up();
}

/** Playwright can only tap, so the finger's path goes to the browser directly. */
export async function dragByTouch(page: Page, from: Locator, to: Locator) {
  const [start, end] = [await centreOf(from), await centreOf(to)];
  const browser = await page.context().newCDPSession(page);
  await browser.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [start] });
  for (const part of [0.2, 0.4, 0.6, 0.8, 1]) {
    const point = { x: start.x + (end.x - start.x) * part, y: start.y + (end.y - start.y) * part };
    await browser.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [point] });
  }
  await browser.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await browser.detach();
}

/** Presses Tab until the element has the focus, which shows that a keyboard can reach it. */
export async function tabTo(page: Page, target: Locator, key: 'Tab' | 'Shift+Tab' = 'Tab') {
  await expect(target).toBeVisible();
  for (let presses = 0; presses < 80; presses++) {
    if (await target.evaluate((element) => element.contains(document.activeElement))) return;
    await page.keyboard.press(key);
  }
  throw new Error(`The Tab key does not reach ${target}.`);
}

/**
 * Presses a key on purpose, however lately the page has changed. The same key twice running can count as a slip, so
 * another comes first, as Tab would for a person.
 */
export async function pressAfresh(page: Page, key: string) {
  await page.keyboard.press('Shift');
  await page.keyboard.press(key);
}

/** Time for something that must not happen to happen. Never wait so for something that must. */
export function pause(page: Page) {
  return page.waitForTimeout(400);
}

/** Sends both halves of a double press at once, so that a busy machine cannot stretch the gap between them. */
async function twice(page: Page, press: (browser: CDPSession) => Promise<unknown>[]) {
  const browser = await page.context().newCDPSession(page);
  await Promise.all([...press(browser), ...press(browser)]);
  await browser.detach();
  await pause(page);
}

export async function doubleTap(page: Page, target: Locator | { x: number; y: number }) {
  // What a reply changes under the last tap is shielded for a moment.
  await repliesShown(page);
  await pause(page);
  const point = 'x' in target ? target : await centreOf(target);
  await twice(page, (browser) => [
    browser.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point] }),
    browser.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] }),
  ]);
}

export async function pressTwice(page: Page, code: 'Enter' | 'Space') {
  await page.keyboard.press('Shift');
  const key =
    code === 'Enter'
      ? { key: code, text: '\r', windowsVirtualKeyCode: 13 }
      : { key: ' ', text: ' ', windowsVirtualKeyCode: 32 };
  await twice(page, (browser) => [
    browser.send('Input.dispatchKeyEvent', { type: 'keyDown', code, ...key }),
    browser.send('Input.dispatchKeyEvent', { type: 'keyUp', code, ...key }),
  ]);
}
