import { Int16, Int32 } from 'nbtify';
import { InputError } from '../../grid/errors.js';
import { formatBlock, MISSING, parseBlock } from '../blocks/lookup.js';
import { type Build, Palette } from '../build.js';
import { dataVersionFor } from './states.js';

const MAX_EDGE = 0xffff;

/**
 * The tags of a version 2 schematic with the build's box and place, and the given states by cell.
 * Every other cell is structure void, which WorldEdit leaves alone when it pastes, where air would erase the build.
 */
export function spongeOverlay(build: Build, stateByCell: ReadonlyMap<number, string>): object {
  const { size, offset } = build;
  if (size.some((edge) => edge > MAX_EDGE)) {
    throw new InputError(
      `found a size of ${size.join(' x ')}, but a .schem holds at most 65,535 a side; write a .litematic`,
    );
  }
  const palette = new Palette(parseBlock);
  palette.indexOf(formatBlock(MISSING));
  // Void is a zero byte, so only the buckets need writing. Each one's varint takes at most two bytes more than that.
  const data = new Uint8Array(build.cells.length + 2 * stateByCell.size);
  let extra = 0;
  for (const cell of Int32Array.from(stateByCell.keys()).sort()) {
    let id = palette.indexOf(stateByCell.get(cell) as string);
    for (; id > 127; id >>= 7) data[cell + extra++] = (id & 127) | 128;
    data[cell + extra] = id;
  }
  return {
    Version: new Int32(2),
    DataVersion: new Int32(dataVersionFor(build)),
    Metadata: { WEOffsetX: new Int32(offset[0]), WEOffsetY: new Int32(offset[1]), WEOffsetZ: new Int32(offset[2]) },
    Width: new Int16(size[0]),
    Height: new Int16(size[1]),
    Length: new Int16(size[2]),
    Offset: Int32Array.from(build.worldOrigin ?? offset),
    PaletteMax: new Int32(palette.blocks.length),
    Palette: Object.fromEntries(palette.blocks.map((block, id) => [formatBlock(block), new Int32(id)])),
    BlockData: data.subarray(0, build.cells.length + extra),
    BlockEntities: [],
  };
}
