import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { drawingOf, drawingOfShape, stroked } from '../../web/work/drawing.ts';
import { readLink, writeLink } from '../../web/work/link.ts';
import { readSaved } from '../../web/work/saved.ts';
import { seeded } from '../support/random.js';
import { LINKS, SAVED } from './samples.js';

const random = seeded(5);
const below = (limit) => Math.floor(random() * limit);
const pick = (items) => items[below(items.length)];
const outcomeOf = (link) => readLink(link).catch(({ name, message }) => `${name}: ${message}`);

describe('a link', () => {
  test('of version 1 opens', async () => {
    const moat = await readLink(`file:///anywhere/sourcewater.html${LINKS.shape}`);
    expect(moat).toMatchObject({ source: { width: 41, height: 41, depth: 3 }, origin: [-120, 61, -340] });
    const { source } = await readLink(LINKS.map);
    expect([source.height, source.width, source.cells.join('')]).toEqual([4, 5, '00000012100122000000']);
  });

  test('carries a map or shape whole', async () => {
    const maps = Array.from({ length: 30 }, () =>
      drawingOf({ width: 1 + below(300), height: 1 + below(30), get: () => below(3) }, 1 + below(4)),
    );
    for (const source of [...maps, drawingOfShape('20x30', 1), drawingOfShape('circle:31', 2)]) {
      const origin = [-below(3e7), below(300), below(3e7)];
      expect(await readLink(await writeLink(source, origin))).toEqual({ source, origin, poured: 0 });
    }
  });

  test('cut short anywhere is damaged', async () => {
    for (const link of Object.values(LINKS)) {
      for (let length = 0; length < link.length; length++)
        expect(await outcomeOf(link.slice(0, length))).toBe('Refusal: damagedLink');
    }
  });

  test('from a later release says so', async () => {
    expect(await outcomeOf('#anything=new&v=2')).toBe('Refusal: newerLink');
  });

  test.each([
    `#map=2x2&cells=${gzipSync(new Uint8Array(2 ** 26)).toString('base64url')}&v=1`,
    `#map=1x2&cells=${gzipSync(Uint8Array.of(1, 3)).toString('base64url')}&v=1`,
    '#map=99999x99999&cells=&v=1',
    '#shape=99999x99999&v=1',
    '#shape=9x9&depth=1e9&v=1',
    '#shape=9x9&origin=1,,3&v=1',
    '#shape=<img src=x>&v=1',
  ])('that is forged is refused (%#)', async (link) => {
    expect(await outcomeOf(link)).toBe('Refusal: damagedLink');
  });

  test('that is mangled is refused, or else keeps its cells', async () => {
    const { cells } = (await readLink(LINKS.map)).source;
    for (let round = 0; round < 1500; round++) {
      const link = pick(Object.values(LINKS));
      const at = below(link.length);
      const outcome = await outcomeOf(
        link.slice(0, at) + pick([...'09Az-_,x&=#%.: 水', '']) + link.slice(at + below(3)),
      );
      if (typeof outcome === 'string') expect(outcome).toMatch(/^Refusal: (damaged|newer)Link$/);
      else if (link === LINKS.map) expect(outcome.source.cells).toEqual(cells);
      else expect(outcome.source.cells).toHaveLength(outcome.source.width * outcome.source.height);
    }
  });
});

describe('saved work', () => {
  test('of version 1 is read', () => {
    expect(readSaved(structuredClone(SAVED))).toEqual(SAVED);
  });

  test('from a later release says so', () => {
    expect(() => readSaved({ version: 2 })).toThrow('newerSave');
  });

  test('with any part replaced by junk is damaged', () => {
    const pathsIn = (value) =>
      typeof value === 'object' && !ArrayBuffer.isView(value)
        ? Object.keys(value).flatMap((key) => [[key], ...pathsIn(value[key]).map((rest) => [key, ...rest])])
        : [];
    for (const path of pathsIn(SAVED)) {
      for (const junk of [null, true, 0.5, Number.NaN, -1e9, {}, [[]], new Array(3), new Float32Array(3), 1n]) {
        const saved = structuredClone(SAVED);
        path.slice(0, -1).reduce((part, key) => part[key], saved)[path.at(-1)] = junk;
        expect(() => readSaved(saved), `${path}`).toThrow('damagedSave');
      }
    }
  });
});

test('a stroke leaves no gaps, stops at the edge and does not change its drawing', () => {
  const blank = drawingOfShape('3x5', 1);
  expect(stroked(blank, [-1, -1], [9, 9], 1).cells.join('')).toBe('12222' + '21222' + '22122');
  expect(blank.cells.join('')).toBe('2'.repeat(15));
  expect(stroked(blank, [0, 0], [4, 2], 2)).toBe(blank);
});
