// The page in Chromium: how soon a stroke shows, and how long the page ever freezes while it plans.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { BROWSER, button, DESKTOP, launch, PAGE } from '../test/support/browser.js';
import { seeded } from '../test/support/random.js';
import { median, printTable } from './measure.js';

if (!BROWSER) {
  console.log('Skipped the page: found no chromium on PATH.');
  process.exit();
}

const SIDE = 1000;
const random = seeded(1);
const MAPS = {
  'diagonal of water': (x, z) => (x === z ? '*' : '.'),
  'water at 5.5%': () => (random() < 0.055 ? '*' : '.'),
  'water at 2%': () => (random() < 0.02 ? '*' : '.'),
  'dry, 15% walls': () => (random() < 0.15 ? '-' : '.'),
};

const browser = await launch();

async function open(cellAt) {
  const page = await browser.newPage(DESKTOP);
  page.setDefaultTimeout(300_000);
  await page.goto(PAGE);
  const row = (_, z) => Array.from({ length: SIDE }, (_, x) => cellAt(x, z)).join('');
  const buffer = Buffer.from(Array.from({ length: SIDE }, row).join('\n'));
  await page.setInputFiles('input[type=file]', { name: 'map.txt', mimeType: 'text/plain', buffer });
  await page
    .getByRole('status')
    .getByText(/\d{3},\d{3}/)
    .first()
    .waitFor();
  return page;
}

/** Milliseconds from each press to the frame after the canvas has been repainted. */
async function strokes(page) {
  await button(page, 'Wall').click();
  const { x, y, width, height } = await page.locator('canvas').boundingBox();
  const times = [];
  while (times.length < 21) {
    await page.evaluate(() => {
      const context = document.querySelector('canvas').getContext('2d');
      let pressed;
      addEventListener('pointerdown', (event) => (pressed = event.timeStamp), { once: true });
      window.shown = new Promise((resolve) => {
        setTimeout(resolve, 2000); // The cell was a wall already.
        context.restore = () => {
          delete context.restore;
          context.restore();
          requestAnimationFrame(() => resolve(performance.now() - pressed));
        };
      });
    });
    await page.mouse.click(x + width * (0.3 + 0.4 * random()), y + height * (0.2 + 0.6 * random()));
    const time = await page.evaluate(() => window.shown);
    if (time) times.push(time);
    await page.waitForTimeout(100);
  }
  return times;
}

/** Seconds until the checklist is up, and the longest gap between frames until then. */
async function planning(page) {
  await page.evaluate(() => {
    window.gaps = [];
    const tick = (before) => requestAnimationFrame((now) => window.gaps.push(now - before) && tick(now));
    requestAnimationFrame(tick);
  });
  const start = performance.now();
  await button(page, 'Plan buckets').click();
  await page.getByRole('heading', { name: /buckets$/ }).waitFor();
  const seconds = (performance.now() - start) / 1000;
  return { seconds, gap: await page.evaluate(() => Math.max(...window.gaps)) };
}

const rows = [];
for (const [map, cellAt] of Object.entries(MAPS)) {
  const page = await open(cellAt);
  const times = await strokes(page);
  const planned = (await button(page, 'Plan buckets').isEnabled()) && (await planning(page));
  rows.push({
    map,
    'stroke, median ms': median(times).toFixed(0),
    'slowest ms': Math.max(...times).toFixed(0),
    'plan s': planned ? planned.seconds.toFixed(1) : '',
    'longest frame ms': planned ? planned.gap.toFixed(0) : '',
  });
  await page.close();
}
await browser.close();

const kilobytes = Math.round(gzipSync(readFileSync(new URL(PAGE))).length / 1000);
printTable(`The page (${kilobytes} kB gzipped) on ${SIDE} x ${SIDE} maps`, rows);
