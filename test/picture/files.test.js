import { decode } from 'fast-png';
import { describe, expect, test } from 'vitest';
import { AIR, createMap, parseMap, plan, shape, WALL, WATER } from '../../src/index.ts';
import { check, createBuild, plan as planBuild, tank } from '../../src/minecraft/index.ts';
import { GLYPHS } from '../../src/picture/font.ts';
import { buildScene, mapScene, toGif, toPng, toSvg } from '../../src/picture/index.ts';
import { INK, PALETTES } from '../../src/picture/palette.ts';

const ARTICLE = parseMap('-----\n-*.*-\n-*..-\n-----');
const planned = (map) => mapScene(map, plan(map));
const textsOf = (svg) =>
  [...svg.matchAll(/<text x="(.*?)" y="(.*?)".*?fill="(.*?)".*?>(.*?)</g)].map(([, x, y, fill, text]) => ({
    x: +x,
    y: +y,
    fill,
    text,
  }));
const wordsOf = (scene, options) => textsOf(toSvg(scene, options)).map(({ text }) => text);
const count = (png, ink) => png.data.reduce((sum, pixel) => sum + (pixel === ink), 0);

/** The delay of each frame, in hundredths of a second, found by walking the file's blocks to its trailer. */
function delaysOf(gif) {
  const delays = [];
  let at = 13 + 3 * 2 ** ((gif[10] & 7) + 1);
  while (gif[at] !== 0x3b) {
    expect([0x21, 0x2c]).toContain(gif[at]);
    if (gif[at] === 0x21 && gif[at + 1] === 0xf9) delays.push(gif[at + 4]);
    for (at += gif[at] === 0x21 ? 2 : 11; gif[at]; ) at += gif[at] + 1;
    at++;
  }
  return delays;
}

test('a PNG shades each cell by when its water arrived', () => {
  const png = decode(toPng(mapScene(ARTICLE)));
  expect(png.palette).toEqual(PALETTES.light);
  const corner = png.data.indexOf(INK.source);
  const inkAt = (x, z) => png.data[corner + (40 * z + 20) * png.width + 40 * x + 20];
  expect([0, 1, 2, 3].map((x) => inkAt(x, 0))).toEqual([INK.source, INK.early, INK.source, INK.wall]);
  expect([0, 1, 2].map((x) => inkAt(x, 1))).toEqual([INK.source, Math.round((INK.early + INK.late) / 2), INK.late]);
});

test('each bucket’s number lies under its world x and beside its world z', () => {
  const map = shape('5x8');
  const found = plan(map);
  const texts = textsOf(toSvg(mapScene(map, found), { origin: [-20, 64, -40] }));
  const labelled = (value) => texts.find(({ text }) => text === `${value}`);
  found.buckets.forEach(([x, , z], k) => {
    expect(labelled(k + 1).y).toBe(labelled(z - 40).y);
    const tick = x % 2 ? [x - 21, 40] : [x - 20, 0];
    expect(labelled(k + 1).x).toBe(labelled(tick[0]).x + tick[1]);
  });
  expect(texts[0].text).toBe('7 buckets, the fewest possible');
});

test('a plan that is not proved says so', () => {
  expect(wordsOf(mapScene(shape('1x3'), { ...plan(shape('1x3')), lowerBound: 1 }))[0]).toBe(
    '2 buckets, at least 1 needed',
  );
});

test('a build is drawn layer by layer, at its world y', () => {
  const words = wordsOf(buildScene(planBuild(tank(shape('9x9'), 3))), { origin: [0, -2, 0] });
  expect(words.filter((word) => /^(y |buckets)/.test(word))).toEqual([
    'y -2',
    'buckets 1-9',
    'y -1',
    'buckets 10-18',
    'y 0',
    'buckets 19-27',
  ]);
});

test('of thousands of layers, the one with a dry cell is shown', () => {
  const build = createBuild([1, 3000, 1], (_x, y) => (y === 1234 ? 'air' : 'water'));
  const words = wordsOf(buildScene(check(build, { pool: 'all' })));
  expect(words).toContain('y 1234');
  expect(words).toContain('x across, z down, 512 of 3,000 layers');
});

test('the font has every character of every caption', () => {
  const scenes = [
    mapScene(ARTICLE),
    mapScene(parseMap('*..')),
    mapScene(parseMap('--')),
    { ...planned(shape('2x2000')), plan: { buckets: [], lowerBound: 1000 } },
    planned(shape('1x1')),
    buildScene(planBuild(tank(shape('9x9'), 600))),
  ];
  const characters = new Set(scenes.flatMap((scene) => wordsOf(scene, { origin: [-9, -9, -9] })).join(''));
  expect([...characters].filter((character) => !GLYPHS.has(character))).toEqual([' ']);
});

describe.each([
  ['a large square', 4200, 4200],
  ['one row', 3e6, 1],
  ['one column', 1, 3e6],
])('%s', (_, width, height) => {
  const [loneX, loneZ] = [Math.floor(width / 3), Math.floor(height / 3)];
  const away = (x, z) => Math.abs(x - loneX) + Math.abs(z - loneZ);
  const map = createMap(width, height, (x, z) => (away(x, z) === 0 ? AIR : away(x, z) === 1 ? WALL : WATER));

  test('is scaled down, and its one dry cell is ringed', () => {
    const png = decode(toPng(mapScene(map)));
    expect(Math.max(png.width, png.height)).toBeLessThan(2700);
    expect(count(png, INK.dry)).toBeGreaterThan(14 * 14 + 20); // More than the legend's swatch.
    expect(count(png, INK.alert)).toBeGreaterThan(100);
  });

  test('shows its one bucket', () => {
    const scene = mapScene(map, { buckets: [[loneX, 0, loneZ]], lowerBound: 1 });
    expect(count(decode(toPng(scene)), INK.bucket)).toBeGreaterThan(14 * 14 + 20);
  });
});

test.each([
  ['one cell', () => planned(shape('1x1'))],
  ['all wall', () => mapScene(createMap(9, 9, () => WALL))],
  ['a checkerboard of puddles', () => planned(createMap(500, 500, (x, z) => ((x + z) % 2 ? WALL : AIR)))],
  ['a build with no pool', () => buildScene(check(createBuild([2, 2, 2], () => 'stone')))],
])('%s gives sound files', (_, make) => {
  const scene = make();
  expect(decode(toPng(scene)).width).toBeGreaterThan(100);
  expect(toSvg(scene)).not.toMatch(/NaN|Infinity|undefined/);
  expect(delaysOf(toGif(scene)).length).toBeGreaterThan(0);
});

test('an animation has a frame for the start and each step, and samples a long spread', () => {
  expect(delaysOf(toGif(mapScene(ARTICLE)))).toEqual([80, 50, 50, 200]);
  const long = mapScene(createMap(3000, 2, (x, z) => (z === 0 || x === 0 ? WATER : AIR)));
  expect(long.last).toBe(2999);
  expect(delaysOf(toGif(long))).toHaveLength(80);
});
