import { expect, test } from 'vitest';
import { AIR, createMap, fill, plan, steps, WALL, WATER, withWater } from '../../src/index.ts';
import { check, createBuild, plan as planBuild, tank } from '../../src/minecraft/index.ts';
import { buildScene, mapScene } from '../../src/picture/index.ts';
import { DRY, SOLID, sampleSheet } from '../../src/picture/sheet.ts';
import { seeded } from '../support/random.js';

function randomMap(seed) {
  const random = seeded(seed);
  const [width, height] = [1 + Math.floor(random() * 40), 1 + Math.floor(random() * (seed % 5 ? 12 : 90))];
  return createMap(width, height, () => (random() < 0.12 ? WALL : random() < 0.15 ? WATER : AIR));
}

const timesOf = (scene, y = 0) => [...sampleSheet(scene.width, scene.height, [1, 1], scene.timesIn(y)).times];

/** Each cell's time from whole frames: the first in which it is water. */
function firstWet(frames) {
  const { width, height } = frames[0];
  return Array.from({ length: width * height }, (_, i) => {
    const [x, z] = [i % width, Math.floor(i / width)];
    return frames[0].get(x, z) === WALL ? SOLID : frames.findIndex((frame) => frame.get(x, z) === WATER);
  });
}

test('a cell’s time is the step that fills it', () => {
  for (let seed = 1; seed <= 60; seed++) {
    const map = randomMap(seed);
    const frames = [map, ...steps(map)];
    const scene = mapScene(map);
    expect(timesOf(scene)).toEqual(firstWet(frames));
    expect(scene.last).toBe(frames.length - 1);
  }
});

test('with a plan, it is the bucket after which the cell is water', () => {
  for (let seed = 1; seed <= 20; seed++) {
    const map = randomMap(seed);
    const found = plan(map, { time: 0.001 });
    const frames = [0, ...found.buckets].map((_, poured) => fill(withWater(map, found.buckets.slice(0, poured))));
    expect(timesOf(mapScene(map, found))).toEqual(firstWet(frames));
  }
});

test('each bucket of a build has its own number as its time', () => {
  const found = planBuild(
    tank(
      createMap(7, 5, (x) => (x < 2 ? WALL : AIR)),
      3,
    ),
  );
  const scene = buildScene(found);
  expect(scene).toMatchObject({ corner: [2, 0, 0], width: 5, height: 5, layers: [0, 1, 2], dryLayers: [] });
  expect(found.buckets.map(([x, y, z]) => scene.timesIn(y)(x - 2, z))).toEqual(found.buckets.map((_, k) => k + 1));
});

test('a build knows which layers have dry cells', () => {
  const build = createBuild([1, 6, 1], (_x, y) => ['stone', 'water', 'water', 'air', 'water', 'stone'][y]);
  expect(buildScene(check(build, { pool: 'all' }))).toMatchObject({ layers: [1, 2, 3, 4], dryLayers: [3] });
});

test('a block of cells is dry if any is, and wall only if all are', () => {
  const rows = [
    [3, DRY, SOLID, SOLID, SOLID],
    [4, 5, SOLID, 7, SOLID],
    [SOLID, SOLID, DRY, 1, 0],
  ];
  expect([...sampleSheet(5, 3, [2, 2], (x, z) => rows[z][x]).times]).toEqual([DRY, 7, SOLID, SOLID, DRY, 0]);
});
