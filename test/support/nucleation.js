import { TickSettleMode, TickSimulation } from 'nucleation';
import { positionsIn } from './drawn.js';

const SOURCE = 'minecraft:water[level=0]';
const STATES = ['stone', 'air'];

/** A build of stone and air in an independent engine. It must have its own floor and walls. */
export function engine(size, stateAt) {
  const blocks = Array.from(positionsIn(size), (at) => `{pos:[${at}],state:${STATES.indexOf(stateAt(...at))}}`);
  const palette = STATES.map((name) => `{Name:"minecraft:${name}"}`);
  const snbt = `{DataVersion:4189,size:[${size}],palette:[${palette}],blocks:[${blocks}],entities:[]}`;
  const world = TickSimulation.fromSnbt(snbt, TickSettleMode.InWorld, 0, 0, 0, SOURCE);
  return {
    /** The engine often never reports that water has stopped, so this waits for a number of game ticks. */
    pour(position, ticks) {
      world.placeBlock(...position, SOURCE);
      world.run(ticks);
    },
    /** The game's level of the water in a cell, or -1 if there is none. */
    level: (position) => Number(/level=(\d+)/.exec(world.getBlock(...position))?.[1] ?? -1),
  };
}

/** Pours buckets into a generated basin, and counts the cells that end wrong: dry inside it, or wet outside. */
export function faultsOf({ size, stateAt, surface }, buckets) {
  const world = engine(size, stateAt);
  for (const bucket of buckets) world.pour(bucket, 10 * (size[0] + size[2]));
  const wanted = (at) => (at[1] <= surface[1] && stateAt(...at) === 'air' ? 0 : -1);
  return [...positionsIn(size)].filter((at) => world.level(at) !== wanted(at)).length;
}
