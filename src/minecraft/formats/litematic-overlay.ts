import { Int32 } from 'nbtify';
import { moved, type Position } from '../../grid/position.js';
import { parseBlock } from '../blocks/lookup.js';
import { type Build, Palette, type Size, volume } from '../build.js';
import { bitsPerCell, FIRST_FLAT_VERSION } from './litematic.js';
import { dataVersionFor } from './states.js';

const AIR = 'minecraft:air';
/** The version that most tools accept. */
const VERSION = 6;
const DATA_VERSION_1_12 = 1343;
/** Litematica outlines and lists every region, so there must not be too many. */
const MAX_REGIONS = 4096;

const xyz = ([x, y, z]: Position) => ({ x: new Int32(x), y: new Int32(y), z: new Int32(z) });

/** The tags of a litematic with the build's box and place, and the given states by cell. */
export function litematicOverlay(build: Build, stateByCell: ReadonlyMap<number, string>): object {
  // The mod refuses a version newer than its own, and the player's may be as old as their file.
  const version = Math.min((build.format === 'litematic' && build.formatVersion) || VERSION, VERSION);
  const apart = stateByCell.size <= MAX_REGIONS;
  const regions = apart
    ? regionsApart(build, stateByCell)
    : [['buckets', region(build.offset, build.size, stateByCell)]];
  const now = BigInt(Date.now());
  return {
    Version: new Int32(version),
    MinecraftDataVersion: new Int32(version < FIRST_FLAT_VERSION ? DATA_VERSION_1_12 : dataVersionFor(build)),
    Metadata: {
      Name: 'Buckets',
      Author: 'sourcewater',
      Description: '',
      RegionCount: new Int32(regions.length),
      TotalVolume: new Int32(apart ? regions.length : build.cells.length),
      TotalBlocks: new Int32(stateByCell.size),
      EnclosingSize: xyz(build.size),
      TimeCreated: now,
      TimeModified: now,
    },
    Regions: Object.fromEntries(regions),
  };
}

/**
 * A region of one cell for each bucket. Litematica ignores what lies between regions, so it neither marks the
 * player's blocks as wrong nor pastes air over them. Two more, of air, keep the corners of the build's box.
 */
function regionsApart({ size, offset, cells }: Build, stateByCell: ReadonlyMap<number, string>) {
  const corners = [0, cells.length - 1].filter((cell) => !stateByCell.has(cell));
  const named = [
    ...[...stateByCell.keys()].map((cell, index) => [`bucket ${index + 1}`, cell] as const),
    ...[...new Set(corners)].map((cell) => [cell === 0 ? 'low corner' : 'high corner', cell] as const),
  ];
  return named.map(([name, cell]) => {
    const row = Math.floor(cell / size[0]);
    const position = moved([cell % size[0], Math.floor(row / size[2]), row % size[2]], offset);
    return [name, region(position, [1, 1, 1], new Map([[0, stateByCell.get(cell) ?? AIR]]))];
  });
}

function region(position: Position, size: Size, stateByCell: ReadonlyMap<number, string>): object {
  const palette = new Palette(parseBlock);
  // Litematica takes the first entry for air, whatever it says.
  for (const state of [AIR, ...stateByCell.values()]) palette.indexOf(state);
  const bits = bitsPerCell(palette.blocks.length);
  const longs = new BigInt64Array(Math.ceil((volume(size) * bits) / 64));
  for (const [cell, state] of stateByCell) {
    const long = Math.floor((cell * bits) / 64);
    const value = BigInt(palette.indexOf(state)) << BigInt((cell * bits) % 64);
    longs[long] |= value;
    if (value >> 64n) longs[long + 1] |= value >> 64n;
  }
  return {
    Position: xyz(position),
    Size: xyz(size),
    BlockStatePalette: palette.blocks.map(({ name, properties }) =>
      Object.keys(properties).length > 0 ? { Name: name, Properties: properties } : { Name: name },
    ),
    BlockStates: longs,
    TileEntities: [],
    Entities: [],
    PendingBlockTicks: [],
    PendingFluidTicks: [],
  };
}
