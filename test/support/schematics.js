// Writes builds in the four formats. Each takes a size [x, y, z] and a function from x, y, z to a block state such as
// 'minecraft:oak_slab[type=top]', and resolves to the file's bytes. The `...Tags` forms give the tree, to tamper with.
import { gzipSync } from 'node:zlib';
import { Int16, Int32, write } from 'nbtify';

export const int = (value) => new Int32(value);
const xyz = ([x, y, z]) => ({ x: int(x), y: int(y), z: int(z) });
const edges = ([x, y, z]) => ({ Width: new Int16(x), Height: new Int16(y), Length: new Int16(z) });
const prefixed = (prefix, at) =>
  at ? { [`${prefix}X`]: int(at[0]), [`${prefix}Y`]: int(at[1]), [`${prefix}Z`]: int(at[2]) } : {};

/** A tree of tags as a file. */
export async function pack(tags, { rootName = '', gzip = true, endian = 'big' } = {}) {
  const bytes = await write(tags, { rootName, endian, compression: null });
  return gzip ? new Uint8Array(gzipSync(bytes, { level: 1 })) : bytes;
}

/** The distinct states, and each cell's index among them, with x fastest, then z, then y. */
function indexed([width, height, length], stateAt, first = []) {
  const indices = new Map(first.map((state, index) => [state, index]));
  const cells = new Uint32Array(width * height * length);
  for (let y = 0, cell = 0; y < height; y++) {
    for (let z = 0; z < length; z++) {
      for (let x = 0; x < width; x++) {
        const state = stateAt(x, y, z);
        if (!indices.has(state)) indices.set(state, indices.size);
        cells[cell++] = indices.get(state);
      }
    }
  }
  return { states: [...indices.keys()], cells };
}

function stateTag(state) {
  const [Name, list] = state.split(/[[\]]/);
  return list ? { Name, Properties: Object.fromEntries(list.split(',').map((pair) => pair.split('='))) } : { Name };
}

/** One region. `size` may be negative on any axis; `stateAt` counts from the region's low corner all the same. */
export function regionTags(size, stateAt, position = [0, 0, 0]) {
  const { states, cells } = indexed(size.map(Math.abs), stateAt, ['minecraft:air']);
  const bits = Math.max(2, Math.ceil(Math.log2(states.length)));
  const words = new Uint32Array(2 * Math.ceil((cells.length * bits) / 64));
  for (let cell = 0; cell < cells.length; cell++) {
    for (let rest = cells[cell], at = cell * bits; rest > 0; rest >>= 1, at++) words[at >>> 5] |= (rest & 1) << at;
  }
  return {
    Position: xyz(position),
    Size: xyz(size),
    BlockStatePalette: states.map(stateTag),
    BlockStates: new BigInt64Array(words.buffer),
    TileEntities: [],
    Entities: [],
  };
}

export const litematicTags = (regions, { version = 6, dataVersion = 3700 } = {}) => ({
  Version: int(version),
  MinecraftDataVersion: int(dataVersion),
  Metadata: { Name: 'generated', RegionCount: int(regions.length) },
  Regions: Object.fromEntries(regions.map((region, index) => [`region ${index}`, region])),
});

/** `offset` is the low corner from the paste spot, and `worldOrigin` the low corner in the world. */
export function spongeTags(size, stateAt, { version = 2, offset, worldOrigin } = {}) {
  const { states, cells } = indexed(size, stateAt);
  const bytes = new Uint8Array(cells.length * 3);
  let length = 0;
  for (let rest of cells) {
    for (; rest > 127; rest >>= 7) bytes[length++] = (rest & 127) | 128;
    bytes[length++] = rest;
  }
  const Data = bytes.subarray(0, length);
  const Palette = Object.fromEntries(states.map((state, index) => [state, int(index)]));
  const head = { Version: int(version), DataVersion: version > 1 ? int(3700) : undefined, ...edges(size) };
  if (version < 3) {
    const place = { Offset: worldOrigin && Int32Array.from(worldOrigin), Metadata: prefixed('WEOffset', offset) };
    return { ...head, ...place, PaletteMax: int(states.length), Palette, BlockData: Data };
  }
  const Origin = worldOrigin && Int32Array.from(worldOrigin, (at, axis) => at - (offset?.[axis] ?? 0));
  const place = { Offset: offset && Int32Array.from(offset), Metadata: { WorldEdit: Origin && { Origin } } };
  return { Schematic: { ...head, ...place, Blocks: { Palette, Data } } };
}

/** A cell is left out where `stateAt` gives undefined. */
export function structureTags(size, stateAt, { dataVersion = 3700 } = {}) {
  const { states, cells } = indexed(size, stateAt, [undefined]);
  const blocks = [];
  for (const [cell, index] of cells.entries()) {
    const pos = [cell % size[0], Math.floor(cell / size[0] / size[2]), Math.floor(cell / size[0]) % size[2]];
    if (index > 0) blocks.push({ pos: pos.map(int), state: int(index - 1) });
  }
  return { DataVersion: int(dataVersion), size: size.map(int), palette: states.slice(1).map(stateTag), blocks };
}

const OLD_IDS = { air: 0, stone: 1, dirt: 3, water: 9, sand: 12, glass: 20, torch: 50, oak_fence: 85, oak_slab: 126 };

/** Knows the few states of `OLD_IDS`. Give any other as its id and data, such as '53:2'. */
export function mceditTags(size, stateAt, { offset, worldOrigin } = {}) {
  const { states, cells } = indexed(size, stateAt);
  const pairs = states.map((state) => {
    if (/^\d+:\d+$/.test(state)) return state.split(':').map(Number);
    const { Name, Properties = {} } = stateTag(state.replace('minecraft:', ''));
    if (!(Name in OLD_IDS)) throw new Error(`no old id for ${state}`);
    return [OLD_IDS[Name], Properties.type === 'top' ? 8 : Number(Properties.level ?? 0)];
  });
  const [Blocks, Data] = [0, 1].map((part) => new Uint8Array(cells.map((index) => pairs[index][part])));
  const place = { ...prefixed('WEOffset', offset), ...prefixed('WEOrigin', worldOrigin) };
  return { ...edges(size), Materials: 'Alpha', Blocks, Data, ...place };
}

export const litematic = (size, stateAt, options = {}) =>
  pack(litematicTags([regionTags(size, stateAt, options.position)], options), options);
export const sponge = (size, stateAt, options = {}) =>
  pack(spongeTags(size, stateAt, options), { rootName: options.version === 3 ? '' : 'Schematic', ...options });
export const structure = (size, stateAt, options) => pack(structureTags(size, stateAt, options), options);
export const mcedit = (size, stateAt, options) =>
  pack(mceditTags(size, stateAt, options), { rootName: 'Schematic', ...options });
