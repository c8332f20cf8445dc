import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { BROWSER, button, DESKTOP, launch, PAGE } from '../support/browser.js';

const isSkipped = !BROWSER && !process.env.REQUIRE_BROWSER;
let browser;

/** Gives the file's tests a browser, or says that they are skipped. */
export function browserTests() {
  if (isSkipped) process.stderr.write('Skipped the page’s browser tests: found no chromium on PATH.\n');
  else {
    beforeAll(async () => {
      browser = await launch();
    });
    afterAll(() => browser?.close());
  }
  return test.skipIf(isSkipped);
}

/** Opens the page from disk in a fresh profile. The test fails on any console error or network request. */
export async function visit(hash = '', options = DESKTOP) {
  const context = await browser.newContext(options);
  const faults = [];
  context.setDefaultTimeout(20_000);
  context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  context.on('weberror', (error) => faults.push(error.error().stack));
  context.on('request', (request) => /^(file|blob|data):/.test(request.url()) || faults.push(request.url()));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  const page = await context.newPage();
  await page.goto(PAGE + hash);
  await page.getByRole('heading', { level: 1, name: /\d/ }).waitFor();
  return page;
}

export const sees = (page, text) => page.getByText(text).first().waitFor();

export async function drop(page, name, bytes) {
  const dataTransfer = await page.evaluateHandle(
    ([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(bytes)], name));
      return transfer;
    },
    [name, [...bytes]],
  );
  for (const event of ['dragover', 'drop']) await page.dispatchEvent('canvas', event, { dataTransfer });
}

export async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await file.path());
}

/** Where a cell is on the screen, found from the cursor that marks the pointed cell. */
export async function cellFinder(page) {
  const canvas = await page.locator('canvas').boundingBox();
  await page.mouse.move(canvas.x + canvas.width / 2, canvas.y + canvas.height / 2);
  const [fromX, , fromZ] = (await page.locator('.readout b').textContent()).match(/-?\d+/g).map(Number);
  const cursor = await page.locator('.cursor').boundingBox();
  return (x, z) => ({
    x: cursor.x + (x - fromX + 0.5) * cursor.width,
    y: cursor.y + (z - fromZ + 0.5) * cursor.height,
  });
}

/** The colour on the canvas at a point of the screen. */
export const colourAt = (page, { x, y }) =>
  page.locator('canvas').evaluate(
    (canvas, [x, y]) => {
      const { left, top } = canvas.getBoundingClientRect();
      const [column, row] = [x - left, y - top].map((pixels) => pixels * devicePixelRatio);
      return [...canvas.getContext('2d').getImageData(column, row, 1, 1).data.slice(0, 3)];
    },
    [x, y],
  );

/** Reads the page's store or, given a value, writes to it first. Resolves to all that it holds. */
export const storage = (page, work) =>
  page.evaluate(async (work) => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const store = (await done(indexedDB.open('sourcewater'))).transaction('page', 'readwrite').objectStore('page');
    if (work) store.put(work, 'work');
    const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
    await new Promise((resolve) => (store.transaction.oncomplete = resolve));
    return Object.fromEntries(keys.map((key, k) => [key, values[k]]));
  }, work);
