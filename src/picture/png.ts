import { encode } from 'fast-png';
import { Bitmap } from './bitmap.js';
import { PALETTES } from './palette.js';
import { type PictureOptions, posterOf } from './poster.js';
import type { Scene } from './scene.js';

const LONGEST = 2400;

export function toPng(scene: Scene, options: PictureOptions = {}): Uint8Array<ArrayBuffer> {
  const { width, height, draw } = posterOf(scene, options, LONGEST);
  const bitmap = new Bitmap(width, height);
  draw(bitmap);
  return encode({ width, height, data: bitmap.pixels, channels: 1, palette: PALETTES.light }).slice();
}
