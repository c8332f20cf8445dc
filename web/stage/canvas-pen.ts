import { type Colour, cssColour, INK } from '../../src/picture/palette.js';
import type { Box, Pen } from '../../src/picture/pen.js';

export class CanvasPen implements Pen {
  private readonly styles: string[];
  /** Each colour as the four bytes of an opaque pixel. */
  private readonly pixels: Uint32Array;
  private readonly family = getComputedStyle(document.body).fontFamily;
  private readonly scratch = document.createElement('canvas');

  constructor(
    private readonly context: CanvasRenderingContext2D,
    palette: Colour[],
  ) {
    this.styles = palette.map(cssColour);
    this.styles[INK.grid] += '70'; // Unlike a file of indexed colours, a canvas can let the cells show through.
    this.pixels = new Uint32Array(Uint8Array.from(palette.flatMap((colour) => [...colour, 255])).buffer);
  }

  rect(box: Box, ink: number): void {
    this.context.fillStyle = this.styles[ink];
    this.context.fillRect(...box);
  }

  text(text: string, x: number, y: number, size: number, ink: number, align?: 'start' | 'end'): void {
    this.context.font = `500 ${size * 1.33}px ${this.family}`;
    this.context.textAlign = align ?? 'center';
    this.context.fillStyle = this.styles[ink];
    this.context.fillText(text, x, y + size / 2);
  }

  cells(inks: Uint8Array, columns: number, box: Box): void {
    const image = new ImageData(columns, inks.length / columns);
    const pixels = new Uint32Array(image.data.buffer);
    for (let i = 0; i < inks.length; i++) pixels[i] = this.pixels[inks[i]];
    Object.assign(this.scratch, { width: image.width, height: image.height })
      .getContext('2d')
      ?.putImageData(image, 0, 0);
    this.context.imageSmoothingEnabled = false;
    this.context.drawImage(this.scratch, ...box);
  }
}
