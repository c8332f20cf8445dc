import { computed, effect, signal } from '@preact/signals';
import { labelWidth } from '../../src/picture/painter.js';
import { type Axis, stretched, type View, visible } from '../../src/picture/view.js';
import { origin } from '../state/history.js';
import { stride, study } from '../state/study.js';
import type { Spot } from '../work/drawing.js';

/** The canvas in device pixels, which is what everything here counts in. */
export const screen = signal({ width: 1, height: 1, ratio: 1 });

/** The point of the map in the middle of the screen, and the pixels to a cell. */
interface Camera {
  x: number;
  z: number;
  scale: number;
}

const LARGEST_CELL = 72;

/** Where the player has moved to. Until then the pool is fitted to the screen. */
const moved = signal<Camera>();

const type = computed(() => Math.round(8.5 * screen.value.ratio));

/** The screen less its rulers. */
const room = computed(() => {
  const gutter = labelWidth({ first: origin.value[2], cells: study.value?.size[2] ?? 1 }, type.value);
  const { width, height } = screen.value;
  const [left, top] = [Math.round(gutter + 2 * type.value), 3 * type.value];
  return { left, top, right: Math.max(left + 1, width - type.value), bottom: Math.max(top + 1, height - type.value) };
});

const fitted = computed((): Camera => {
  const [x, z, width, height] = study.value?.focus ?? [0, 0, 1, 1];
  const { left, top, right, bottom } = room.value;
  const scale = Math.min((right - left) / width, (bottom - top) / height, LARGEST_CELL * screen.value.ratio);
  return { x: x + width / 2, z: z + height / 2, scale: scale > 8 ? Math.floor(scale) : scale };
});

const camera = computed(() => moved.value ?? fitted.value);

export const view = computed((): View => {
  const [width, , height] = study.value?.size ?? [1, 1, 1];
  const { left, top, right, bottom } = room.value;
  const axis = (cells: number, first: number, middle: number, from: number, to: number): Axis => {
    const scale = stretched(camera.value.scale, cells);
    return { cells, first, offset: Math.round((from + to) / 2 - middle * scale), scale, from, to };
  };
  return {
    x: axis(width, origin.value[0], camera.value.x, left, right),
    z: axis(height, origin.value[2], camera.value.z, top, bottom),
    type: type.value,
    figures: [1.8, 1.3, 1, 0.85].map((share) => Math.round(share * type.value)),
  };
});

export function fit(): void {
  moved.value = undefined;
}

computed(() => `${study.value?.size} ${study.value?.focus}`).subscribe(fit);

// Strides are powers of two, so that zooming seldom needs a new sheet.
effect(() => {
  const [x, z] = [view.value.x, view.value.z].map(({ scale }) => 2 ** Math.max(0, Math.ceil(-Math.log2(scale))));
  if (study.value && (x !== stride.peek().x || z !== stride.peek().z)) stride.value = { x, z };
});

const clamp = (value: number, least: number, most: number) => Math.min(most, Math.max(least, value));

/** The middle of the screen never leaves the map, so the map cannot be lost. */
export function pan(right: number, down: number): void {
  const { x, z } = view.value;
  moved.value = {
    x: clamp(camera.value.x - right / x.scale, 0, x.cells),
    z: clamp(camera.value.z - down / z.scale, 0, z.cells),
    scale: camera.value.scale,
  };
}

/** Zooms about a pixel, by default the middle one. */
export function zoom(by: number, about?: [number, number]): void {
  const { x, z } = view.value;
  const whole = Math.min((x.to - x.from) / x.cells, (z.to - z.from) / z.cells, fitted.value.scale);
  const scale = clamp(camera.value.scale * by, whole / 2, 2 * LARGEST_CELL * screen.value.ratio);
  const shrink = 1 - scale / camera.value.scale;
  moved.value = { ...camera.value, scale };
  if (about) pan((about[0] - (x.from + x.to) / 2) * shrink, (about[1] - (z.from + z.to) / 2) * shrink);
}

/** Moves to a cell if it is out of sight. */
export function reveal([x, z]: Spot): void {
  const inSight = (axis: Axis, cell: number) => {
    const [from, to] = visible(axis);
    return cell >= (from && from + 1) && cell < (to === axis.cells ? to : to - 1);
  };
  if (inSight(view.peek().x, x) && inSight(view.peek().z, z)) return;
  moved.value = { x: x + 0.5, z: z + 0.5, scale: camera.peek().scale };
}

export function spotAt([left, top]: [number, number]): Spot {
  const { x, z } = view.value;
  return [Math.floor((left - x.offset) / x.scale), Math.floor((top - z.offset) / z.scale)];
}
