import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { decode } from 'fast-png';
import { describe, expect, test as plainTest } from 'vitest';
import { plan as planMap, shape } from '../../src/index.ts';
import { info, plan, readBuild, tank } from '../../src/minecraft/index.ts';
import { INK, PALETTES } from '../../src/picture/palette.ts';
import { button, DESKTOP, field, headline, PAGE, PHONE } from '../support/browser.js';
import { seeded } from '../support/random.js';
import { litematic, sponge } from '../support/schematics.js';
import { LINKS, SAVED } from './samples.js';
import { browserTests, cellFinder, colourAt, download, drop, sees, storage, visit } from './visit.js';

const test = browserTests();
const OPENING = '22 cells stay dry';
const nextBucket = async (page) => (await page.locator('.coordinates').textContent()).match(/-?\d+/g).map(Number);
const shows = (page, point, ink) =>
  expect.poll(() => colourAt(page, point), { timeout: 10_000 }).toEqual(PALETTES.light[ink]);
const saved = (page, work) =>
  expect.poll(async () => (await storage(page)).work?.work, { timeout: 10_000 }).toMatchObject(work);

plainTest('the page is one small file that may not use the network', () => {
  const html = readFileSync(new URL(PAGE));
  expect(gzipSync(html).length).toBeLessThan(150_000);
  expect(`${html}`).toMatch(/Content-Security-Policy"\s+content="default-src 'none'/);
});

describe('a map', () => {
  test('is painted by mouse and keyboard, with undo', async () => {
    const page = await visit('#shape=5x5&v=1');
    await headline(page, '25 cells to fill');
    const cell = await cellFinder(page);
    await page.mouse.move(cell(0, 0).x, cell(0, 0).y);
    await page.mouse.down();
    await page.mouse.move(cell(3, 3).x, cell(3, 3).y, { steps: 3 });
    await page.mouse.up();
    await headline(page, '9 cells stay dry');
    await shows(page, cell(4, 0), INK.dry);
    await page.keyboard.press('ArrowRight');
    await sees(page, 'x 4 y 0 z 3 Stays dry: only one source beside it');
    for (const key of ['ArrowDown', 'Space']) await page.keyboard.press(key);
    await headline(page, 'It fills in 4 steps');
    for (const key of ['2', 'Enter']) await page.keyboard.press(key);
    await shows(page, cell(4, 4), INK.wall);
    for (let k = 0; k < 3; k++) await page.keyboard.press('Control+z');
    await headline(page, '25 cells to fill');
    await button(page, 'Redo').click();
    await headline(page, '9 cells stay dry');
  });

  test('is painted by one finger, and two fingers zoom without painting', async () => {
    const page = await visit('#shape=9x9&v=1', PHONE);
    const cell = await cellFinder(page);
    const screen = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => screen.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', cell(0, 0));
    await touch('touchMove', cell(2, 2));
    await touch('touchEnd');
    await page.touchscreen.tap(cell(3, 3).x, cell(3, 3).y);
    await headline(page, '65 cells stay dry');
    await touch('touchStart', cell(4, 5), cell(6, 5));
    await touch('touchMove', cell(3, 5), cell(7, 5));
    await touch('touchEnd');
    const zoomed = await cellFinder(page);
    expect(zoomed(1, 0).x - zoomed(0, 0).x).toBeGreaterThan(1.8 * (cell(1, 0).x - cell(0, 0).x));
    await headline(page, '65 cells stay dry');
    await button(page, 'Fit to screen').tap();
    await shows(page, cell(0, 0), INK.source);
  });

  test('is pasted from a Windows editor, and its steps scrubbed and played', async () => {
    const page = await visit();
    await button(page, 'Paste a map').click();
    await page.locator('textarea').fill('-----\r\n-*.?-\r\n');
    await button(page, 'Open').click();
    await sees(page, 'Line 2, column 4');
    await page.locator('textarea').fill('\ufeff-----\r\n-*.*-\r\n-*..-\r\n-----\r\n\r\n');
    await button(page, 'Open').click();
    await headline(page, 'It fills in 3 steps');
    const cell = await cellFinder(page);
    await field(page, 'Timeline').fill('1');
    await shows(page, cell(2, 1), INK.early);
    await shows(page, cell(3, 2), INK.air);
    await button(page, 'Earlier').click();
    await shows(page, cell(2, 1), INK.air);
    await button(page, 'Play').click();
    await shows(page, cell(3, 2), INK.late);
    expect(`${await download(page, 'Text')}`).toBe('-----\n-***-\n-***-\n-----\n');
    // The browser's own decoder checks the animation.
    const frames = await page.evaluate(
      async (data) => {
        const decoder = new ImageDecoder({ data, type: 'image/gif' });
        await decoder.tracks.ready;
        return [(await decoder.decode({ frameIndex: 3 })).complete, decoder.tracks.selectedTrack.frameCount];
      },
      new Uint8Array(await download(page, 'GIF')),
    );
    expect(frames).toEqual([true, 4]);
  });
});

describe('a plan', () => {
  test('is ticked off with the water following, and downloaded', async () => {
    const page = await visit('#shape=1x5&v=1');
    await button(page, 'Plan buckets').click();
    await headline(page, '3 buckets');
    const { buckets } = planMap(shape('1x5'));
    const between = (await cellFinder(page))((buckets[0][0] + buckets[1][0]) / 2, 0.25);
    await button(page, 'Poured').click();
    await shows(page, between, INK.air);
    await page.getByRole('checkbox', { name: /^2 x/ }).check();
    await shows(page, between, Math.round((INK.early + INK.late) / 2));
    expect(await nextBucket(page)).toEqual(buckets[2]);
    await field(page, 'z').fill('-77');
    expect(`${await download(page, 'Text')}`).toMatch(/3 buckets.*-77/s);
    expect(decode(await download(page, 'PNG')).data).toContain(INK.bucket);
    for (const name of ['.litematic', '.schem'])
      expect(info(await readBuild(await download(page, name))).counts.source).toBe(3);
  });

  test('for a moat at negative coordinates is followed on a phone, across a reload', async () => {
    const page = await visit('', PHONE);
    await button(page, 'Ring').tap();
    for (const [name, value] of Object.entries({ Across: '41', 'Ring width': '5', Depth: '3' }))
      await field(page, name).fill(value);
    await headline(page, '1,692 cells to fill');
    await button(page, 'Plan buckets').tap();
    const { buckets } = plan(tank(shape('ring:41,5'), 3));
    await headline(page, `${buckets.length} buckets`);
    await page.getByRole('combobox').selectOption('of the centre');
    for (const [name, value] of Object.entries({ x: '-1200', 'y (lowest layer)': '-5', z: '-340' })) {
      await field(page, name).clear();
      await field(page, name).pressSequentially(value);
    }
    await button(page, 'Later buckets').tap();
    await page.getByRole('checkbox', { name: /^99 x/ }).tap();
    await button(page, 'Poured').tap();
    await saved(page, { poured: 100 });
    await page.reload();
    await sees(page, `Bucket 101 of ${buckets.length}`);
    const [x, y, z] = buckets[100];
    expect(await nextBucket(page)).toEqual([x - 1220, y - 5, z - 360]);
    expect(await field(page, 'Layer y').inputValue()).toBe(`${y - 5}`);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  });

  test('keeps to a typed centre, read as the game shows it, when the size changes', async () => {
    const page = await visit();
    await page.getByRole('combobox').selectOption('of the centre');
    await field(page, 'x').fill('-100.5');
    await button(page, 'Ring').click();
    await field(page, 'Across').fill('41');
    await saved(page, { source: { width: 41 }, origin: [-121, 0, -11] });
    await page.reload();
    await field(page, 'Across').waitFor();
    await expect.poll(() => field(page, 'x').inputValue()).toBe('-101');
  });

  test('can be stopped, which gives the best so far', async () => {
    const page = await visit();
    // Among scattered water and walls, plan and bound seldom meet.
    const random = seeded(1);
    const row = () => Array.from({ length: 120 }, () => (random() < 0.03 ? '*' : random() < 0.04 ? '-' : '.')).join('');
    await drop(page, 'rain.txt', Buffer.from(Array.from({ length: 120 }, row).join('\n')));
    await page.getByRole('heading', { name: /\d,\d+ cells stay dry/ }).waitFor();
    await button(page, 'Plan buckets').click();
    await button(page, 'Poured').waitFor();
    await page.getByRole('button', { name: 'Search 30 seconds more' }).click();
    await sees(page, 'buckets so far');
    await button(page, 'Stop').click();
    await button(page, 'Edit pool').waitFor();
  });
});

describe('a schematic', () => {
  /** A lake two deep with a patch of flowing water in its surface, and beside it a dry pit. */
  const lake = (x, y, z) => {
    if (y === 3) return 'minecraft:air';
    if (y === 0 || x % 10 === 0 || x === 13 || z % 6 === 0) return 'minecraft:stone';
    if (x > 10) return 'minecraft:air';
    return y === 2 && x > 7 ? `minecraft:water[level=${x - 7}]` : 'minecraft:water[level=0]';
  };

  test('has its lake repaired, and its pools chosen from the list or by a click', async () => {
    const page = await visit();
    await drop(page, 'lake.schem', await sponge([14, 4, 7], lake, { version: 3, worldOrigin: [100, 60, -50] }));
    await headline(page, '80 sources');
    const cell = await cellFinder(page);
    await button(page, 'Layer up').click();
    await expect.poll(() => field(page, 'Layer y').inputValue()).toBe('62');
    await page.mouse.click(cell(111, -47).x, cell(111, -47).y);
    await headline(page, '20 cells to fill');
    await page.getByRole('button', { name: '90 cells, 10 to fill' }).click();
    await headline(page, '10 cells stay dry');
    await shows(page, cell(109, -47), INK.dry);
    await button(page, 'Plan buckets').click();
    await headline(page, '1 bucket');
    expect((await nextBucket(page)).slice(0, 2)).toEqual([109, 62]);
    await saved(page, { plan: { lowerBound: 1 } });
    await page.reload();
    await headline(page, '1 bucket');
  });

  test('keeps markup in its names as text', async () => {
    const page = await visit();
    const markup = '<img src=x onerror=alert(1)>';
    await drop(
      page,
      `${markup}\u202e.litematic`,
      await litematic([3, 1, 1], (x) => (x ? 'minecraft:water' : 'mod:<img>')),
    );
    await sees(page, `Pools in ${markup}\\u{202e}.litematic`);
    await sees(page, 'mod:<img>');
    await drop(page, markup, Buffer.from(markup));
    await sees(page, `Could not open ${markup}`);
    expect(await page.locator('img').count()).toBe(0);
  });

  test('that is damaged gives a message and changes nothing', async () => {
    const page = await visit();
    await drop(page, 'cut.schem', (await sponge([14, 4, 7], lake)).slice(0, 60));
    await sees(page, 'Could not open cut.schem');
    await headline(page, OPENING);
  });
});

describe('the player’s work', () => {
  test('travels by link, and what a link replaces comes back even after a reload', async () => {
    const page = await visit(LINKS.map);
    await headline(page, 'It fills in 3 steps');
    await button(page, 'Copy link').click();
    const link = await field(page, 'Link').inputValue();
    expect(link).toMatch(/^sourcewater\.html#/);
    await headline(await visit(new URL(link, PAGE).hash), 'It fills in 3 steps');
    await page.goto(PAGE + LINKS.shape.slice(0, -9));
    await sees(page, 'This link is damaged');
    await headline(page, 'It fills in 3 steps');
    await page.goto(PAGE + LINKS.shape);
    await saved(page, { origin: [-120, 61, -340] });
    await page.reload();
    await headline(page, '1,692 cells to fill');
    await button(page, 'Undo').click();
    await headline(page, 'It fills in 3 steps');
  });

  test('saved by version 1 opens, and another tab does not lose it', async () => {
    const page = await visit();
    const other = await page.context().newPage();
    await storage(page, SAVED);
    await other.goto(PAGE);
    await sees(other, 'Bucket 3 of 3');
    expect(await nextBucket(other)).toEqual([-6, 64, 7]);
    await button(page, 'Diagonal').click();
    await saved(page, { source: { example: 'diagonal' } });
    await page.reload();
    await button(page, 'Undo').click();
    await sees(page, 'Bucket 3 of 3');
  });

  test.each([
    ['is damaged', { ...SAVED, work: 'junk' }],
    ['is from a newer sourcewater', { version: 2 }],
  ])('that %s is not overwritten', async (message, stored) => {
    const page = await visit();
    await storage(page, stored);
    await page.reload();
    await sees(page, `Your saved work ${message}`);
    await button(page, 'Diagonal').click();
    await headline(page, 'It fills in 15 steps');
    expect(await storage(page)).toEqual({ work: stored });
    await button(page, 'Set it aside and save').click();
    await saved(page, { source: { example: 'diagonal' } });
    expect(Object.values(await storage(page))).toContainEqual(stored);
  });

  test('that cannot be saved says so', async () => {
    const page = await visit();
    await page.evaluate(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('full', 'QuotaExceededError');
      };
    });
    await button(page, 'Diagonal').click();
    await sees(page, 'This browser is not saving your work');
  });
});

test('language and theme follow the browser until they are chosen', async () => {
  const page = await visit('', { ...DESKTOP, locale: 'zh-CN', colorScheme: 'dark' });
  const background = () => page.locator('html').evaluate((root) => getComputedStyle(root).backgroundColor);
  await headline(page, '22 格填不上');
  expect(await background()).not.toBe('rgb(255, 255, 255)');
  await button(page, 'EN').click();
  await button(page, 'Light theme').click();
  await expect.poll(async () => (await storage(page)).settings?.theme).toBe('light');
  await page.reload();
  await headline(page, OPENING);
  expect(await background()).toBe('rgb(255, 255, 255)');
});
