export { buildScene } from './build-scene.js';
export { toGif } from './gif.js';
export { mapScene } from './map-scene.js';
export { toPng } from './png.js';
export type { PictureOptions } from './poster.js';
export type { Scene } from './scene.js';
export { toSvg } from './svg.js';
