import type { Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, beforeEach, expect } from 'vitest';
import { executablePath, NO_BROWSER, startPlayground } from './browser.ts';

const PATIENCE = { timeout: 60_000 };
const canRun = Boolean(executablePath || process.env.CI);

export let playground: Awaited<ReturnType<typeof startPlayground>>;
export let page: Page;
/** The page's errors and requests in this test. */
export const seen = { complaints: [], fetched: [] };

/** Gives each test a new page, which must end with no error and no request to another site. */
export function visitPlayground() {
  beforeAll(async () => {
    if (canRun) playground = await startPlayground();
  }, 300_000);
  afterAll(() => playground?.close(), PATIENCE.timeout);

  beforeEach(async ({ skip }) => {
    skip(!canRun, NO_BROWSER);
    page = await playground.browser.newPage({ permissions: ['clipboard-read', 'clipboard-write'] });
    page.setDefaultTimeout(PATIENCE.timeout);
    Object.assign(seen, { complaints: [], fetched: [] });
    page.on('pageerror', ({ message }) => seen.complaints.push(message));
    page.on('console', (message) => message.type() === 'error' && seen.complaints.push(message.text()));
    page.on('request', (request) => seen.fetched.push(request.url()));
  }, PATIENCE.timeout);

  afterEach(async () => {
    if (!page) return;
    await page.close();
    expect(seen.complaints).toEqual([]);
    expect(seen.fetched.filter((url) => !url.startsWith(playground.url))).toEqual([]);
  }, PATIENCE.timeout);
}

export async function open(parameters = {}) {
  await page.goto('about:blank');
  await page.goto(`${playground.url}#${new URLSearchParams(parameters)}`);
  await page.locator('[aria-busy=false]').waitFor();
}

export const eventually = (read) => expect.poll(read, PATIENCE);
export const texts = (selector) => eventually(() => page.locator(selector).allTextContents());
export const tab = (name) => page.getByRole('tab', { name, exact: true });
export const button = (name) => page.getByRole('button', { name, exact: true });
export const editor = (name) => page.getByRole('textbox', { name });
export const choose = (text) => page.locator('label').getByText(text, { exact: true }).click();

/** Selects by the editor's own key. `fill` selects in the DOM, and the editor undoes that if it redraws before the text comes. */
export async function retype(name, text) {
  await editor(name).press('ControlOrMeta+a');
  await page.keyboard.insertText(text);
}
