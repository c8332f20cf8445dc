import { Int16, Int32, read } from 'nbtify';
import { Schematic } from 'nucleation';
import { describe, expect, test } from 'vitest';
import { shape } from '../../../src/grid/shape.ts';
import { countBlocks, createBuild, tank } from '../../../src/minecraft/build.ts';
import { writeOverlay } from '../../../src/minecraft/formats/overlay.ts';
import { readBuild } from '../../../src/minecraft/formats/read.ts';
import { litematic, mcedit, sponge, structure } from '../../support/schematics.js';

const WATER = 'minecraft:water[level=0]';
const WET_SLAB = 'minecraft:oak_slab[type=top,waterlogged=true]';
const size = [5, 3, 4];
const stateAt = (x, y, z) =>
  x === 1 && y === 2 && z === 3 ? 'minecraft:oak_slab[type=top]' : y ? 'minecraft:air' : 'minecraft:stone';
const buckets = [
  [4, 1, 0],
  [0, 1, 2],
  [1, 2, 3],
];
const place = { offset: [-7, 2, 9], worldOrigin: [100, -60, -300] };
const everyCell = ([width, height, length]) =>
  Array.from({ length: width * height * length }, (_, k) => [
    k % width,
    Math.floor(k / width / length),
    Math.floor(k / width) % length,
  ]);

/** What another program finds in a file, by position, apart from air. */
function blocksSeenByNucleation(file, format) {
  const schematic = format === 'schem' ? Schematic.fromSchematic([...file]) : Schematic.fromLitematic([...file]);
  const blocks = JSON.parse(schematic.getAllBlocksJson()).filter(({ name }) => name !== 'minecraft:air');
  return Object.fromEntries(blocks.map(({ x, y, z }) => [[x, y, z], schematic.getBlockString(x, y, z)]));
}

describe.for(['litematic', 'schem'])('as a .%s', (format) => {
  test.for([
    ['a litematic of negative size', () => litematic([-5, 3, -4], stateAt, { position: [-3, 2, 12] }), place.offset],
    ['Sponge 1', () => sponge(size, stateAt, { ...place, version: 1 }), place.offset],
    ['Sponge 2', () => sponge(size, stateAt, place), place.offset],
    ['Sponge 3', () => sponge(size, stateAt, { ...place, version: 3 }), place.offset],
    ['MCEdit', () => mcedit(size, stateAt, place), place.offset],
    ['a structure', () => structure(size, stateAt), [0, 0, 0]],
  ])('lines up with %s', async ([, make, offset]) => {
    const build = await readBuild(await make());
    const file = await writeOverlay(build, buckets, { format });
    // A litematic's cells count from the spot where it is placed, and a Sponge schematic's from its low corner.
    const shift = format === 'schem' ? [0, 0, 0] : offset;
    const expected = buckets.map((bucket, k) => [bucket.map((at, axis) => at + shift[axis]), k < 2 ? WATER : WET_SLAB]);
    expect(blocksSeenByNucleation(file, format)).toEqual(Object.fromEntries(expected));
    const overlay = await readBuild(file);
    expect(overlay).toMatchObject({ size, offset });
    if (format === 'schem' && build.worldOrigin) expect(overlay.worldOrigin).toEqual(place.worldOrigin);
  });

  test('ice replaces the water, but never a block that a bucket goes into', async () => {
    const file = await writeOverlay(createBuild(size, stateAt), buckets, { format, ice: true });
    expect(blocksSeenByNucleation(file, format)).toEqual({
      '4,1,0': 'minecraft:ice',
      '0,1,2': 'minecraft:ice',
      '1,2,3': WET_SLAB,
    });
  });

  test('holds no block but the buckets', async () => {
    const overlay = await readBuild(await writeOverlay(tank(shape('4x5'), 3), buckets, { format }));
    const air = format === 'schem' ? 57 : 2;
    expect(countBlocks(overlay)).toMatchObject({ source: 3, air, unknown: 57 - air, other: 0 });
  });

  test('holds thousands of buckets in hundreds of states', async () => {
    const sign = (x, _, z) => `minecraft:oak_sign[mark=${(x + 70 * z) % 300}`;
    const build = createBuild([70, 1, 70], (...at) => `${sign(...at)}]`);
    const many = everyCell(build.size).filter((_, k) => k % 11 > 0);
    const seen = blocksSeenByNucleation(await writeOverlay(build, many.toReversed(), { format }), format);
    expect(seen).toEqual(Object.fromEntries(many.map((at) => [at, `${sign(...at)},waterlogged=true]`])));
  });

  test.for([[[]], [[[0, 0, 0]]]])('a build of one cell, with buckets %j', async ([few]) => {
    const overlay = await readBuild(await writeOverlay(tank(shape('1x1'), 1), few, { format }));
    expect([overlay.size, countBlocks(overlay).source]).toEqual([[1, 1, 1], few.length]);
  });

  test('a bucket outside the build is refused', async () => {
    await expect(writeOverlay(createBuild(size, stateAt), [[5, 0, 0]], { format })).rejects.toThrow(
      'a bucket at 5,0,0',
    );
  });
});

test("a .schem keeps WorldEdit's rules", async () => {
  const build = await readBuild(await sponge(size, stateAt, { ...place, version: 3 }));
  const { rootName, compression, data } = await read(await writeOverlay(build, buckets, { format: 'schem' }));
  expect([rootName, compression]).toEqual(['Schematic', 'gzip']);
  for (const tag of [
    data.Version,
    data.DataVersion,
    data.PaletteMax,
    ...Object.values({ ...data.Palette, ...data.Metadata }),
  ]) {
    expect(tag).toBeInstanceOf(Int32);
  }
  for (const tag of [data.Width, data.Height, data.Length]) expect(tag).toBeInstanceOf(Int16);
  expect([data.Version, data.DataVersion, data.PaletteMax].map(Number)).toEqual([
    2,
    3700,
    Object.keys(data.Palette).length,
  ]);
  expect(data.Offset).toEqual(Int32Array.from(place.worldOrigin));
  expect(['X', 'Y', 'Z'].map((axis) => Number(data.Metadata[`WEOffset${axis}`]))).toEqual(place.offset);
  expect(data.BlockData).toBeInstanceOf(Int8Array);
  expect(data.BlockData).toHaveLength(60);
});

test.for([3, 5000])("a .litematic of %d buckets keeps Litematica's rules", async (count) => {
  const build = tank(shape('50x51'), 2);
  const { compression, data } = await read(
    await writeOverlay(build, everyCell(build.size).slice(0, count), { format: 'litematic' }),
  );
  const volumeOf = ({ x, y, z }) => x * y * z;
  const regions = Object.values(data.Regions);
  expect(compression).toBe('gzip');
  for (const { Position, Size, BlockStatePalette, BlockStates } of regions) {
    for (const tag of [...Object.values(Position), ...Object.values(Size)]) expect(tag).toBeInstanceOf(Int32);
    expect(BlockStatePalette[0]).toEqual({ Name: 'minecraft:air' });
    expect(BlockStates).toBeInstanceOf(BigInt64Array);
    expect(BlockStates).toHaveLength(Math.ceil((volumeOf(Size) * 2) / 64));
  }
  const { RegionCount, TotalBlocks, TotalVolume, EnclosingSize } = data.Metadata;
  const total = regions.reduce((sum, { Size }) => sum + volumeOf(Size), 0);
  const tags = [data.Version, RegionCount, TotalBlocks, TotalVolume];
  for (const tag of tags) expect(tag).toBeInstanceOf(Int32);
  expect([...tags.map(Number), volumeOf(EnclosingSize)]).toEqual([6, regions.length, count, total, 5100]);
});

test.for([
  [4, 4],
  [5, 5],
  [7, 6],
])('a litematic of version %d gets an overlay of version %d', async ([version, expected]) => {
  const build = await readBuild(await litematic(size, stateAt, { version }));
  expect((await readBuild(await writeOverlay(build, buckets, { format: 'litematic' }))).formatVersion).toBe(expected);
});

test('a build too long for a .schem is refused', async () => {
  await expect(writeOverlay(tank(shape('1x65536'), 1), [], { format: 'schem' })).rejects.toThrow('write a .litematic');
});
