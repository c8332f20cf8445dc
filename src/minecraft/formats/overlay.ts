import { write } from 'nbtify';
import { InputError } from '../../grid/errors.js';
import type { Position } from '../../grid/position.js';
import { formatBlock } from '../blocks/lookup.js';
import { type Build, cellIndex } from '../build.js';
import { litematicOverlay } from './litematic-overlay.js';
import { spongeOverlay } from './sponge-overlay.js';

export interface OverlayOptions {
  format: 'litematic' | 'schem';
  /** Ice in place of water, to be placed and then broken. */
  ice?: boolean;
}

/** A schematic of just the buckets, which lines up with the build when both are placed at the same spot. */
export async function writeOverlay(
  build: Build,
  buckets: Iterable<Position>,
  { format, ice = false }: OverlayOptions,
): Promise<Uint8Array> {
  if (format !== 'litematic' && format !== 'schem') {
    throw new InputError(`found the format ${format}, expected litematic or schem`);
  }
  const poured = ice ? 'minecraft:ice' : 'minecraft:water[level=0]';
  // A bucket that goes into a slab or a fence must leave that block standing, and ice cannot go there at all.
  const states = build.palette.map((block) =>
    block.kind === 'waterloggable'
      ? formatBlock({ ...block, properties: { ...block.properties, waterlogged: 'true' } })
      : poured,
  );
  const stateByCell = new Map<number, string>();
  for (const position of buckets) {
    if (
      !build.size.every(
        (edge, axis) => Number.isInteger(position[axis]) && position[axis] >= 0 && position[axis] < edge,
      )
    ) {
      throw new InputError(
        `found a bucket at ${position}, expected one inside the build's ${build.size.join(' x ')} cells`,
      );
    }
    const cell = cellIndex(build.size, ...position);
    stateByCell.set(cell, states[build.cells[cell]]);
  }
  const tags = format === 'schem' ? spongeOverlay(build, stateByCell) : litematicOverlay(build, stateByCell);
  return write(tags, { rootName: format === 'schem' ? 'Schematic' : '', endian: 'big', compression: 'gzip' });
}
