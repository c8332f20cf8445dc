import { styleText } from 'node:util';
import { type Mark, PLAIN_SCREEN, type Screen } from '../text/drawing.js';

const STYLES: Record<Mark, Parameters<typeof styleText>[0]> = {
  wall: 'gray',
  water: ['blueBright', 'bold'],
  air: 'reset',
  filled: 'cyan',
  dry: ['black', 'bgYellow'],
  bucket: ['magentaBright', 'bold'],
};

/** The screen behind standard output. `styleText` leaves out the colour where `NO_COLOR` asks it to. */
export function screen(): Screen {
  const { isTTY, columns } = process.stdout;
  if (!isTTY) return PLAIN_SCREEN;
  return { columns: columns || 80, paint: (mark, text) => styleText(STYLES[mark], text, { stream: process.stdout }) };
}
