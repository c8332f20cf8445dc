export { toGif } from './gif.js';
export { toPng } from './png.js';
export type { PictureOptions } from './poster.js';
export { mapScene, type Scene } from './scene.js';
export { toSvg } from './svg.js';
