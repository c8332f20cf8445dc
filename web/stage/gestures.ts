import type { Spot } from '../work/drawing.js';
import { fit, pan, reveal, screen, spotAt, view, zoom } from './camera.js';
import { changeLayer } from './layers.js';
import { chosenTool, paint, pointAt, pointed, press, TOOLS, tool } from './tools.js';

type Pixel = [number, number];

/** How far a pointer may slip and still count as a click. */
const SLIP = 6;

const pixelOf = ({ offsetX, offsetY }: MouseEvent): Pixel => [
  offsetX * screen.value.ratio,
  offsetY * screen.value.ratio,
];
const distance = (a: Pixel, b: Pixel) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** One pointer paints or drags, two pinch, and the wheel zooms. */
export function listenToPointers(canvas: HTMLCanvasElement): void {
  const pointers = new Map<number, Pixel>();
  /** A touch is not known to be a stroke until it moves, since it may be the first finger of a pinch. */
  let gesture: { kind: 'unsure' | 'paint' | 'pan'; start: Pixel } = { kind: 'pan', start: [0, 0] };

  canvas.onpointerdown = (event) => {
    const start = pixelOf(event);
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, start);
    gesture = { kind: pointers.size > 1 || event.button > 0 ? 'pan' : 'unsure', start };
    pointAt(spotAt(start));
    if (gesture.kind === 'pan' || tool.value === 'move' || event.pointerType === 'touch') return;
    gesture.kind = 'paint';
    paint(spotAt(start), spotAt(start), gesture);
  };

  canvas.onpointermove = (event) => {
    const to = pixelOf(event);
    const from = pointers.get(event.pointerId);
    if (!from || gesture.kind !== 'pan') pointAt(spotAt(to));
    if (!from) return;
    if (gesture.kind === 'unsure') {
      if (distance(gesture.start, to) < SLIP * screen.value.ratio) return;
      gesture.kind = tool.value === 'move' ? 'pan' : 'paint';
    }
    pointers.set(event.pointerId, to);
    if (gesture.kind === 'paint') return paint(spotAt(from), spotAt(to), gesture);
    pan((to[0] - from[0]) / pointers.size, (to[1] - from[1]) / pointers.size);
    const other = [...pointers.values()].find((pixel) => pixel !== to);
    if (other)
      zoom(distance(to, other) / (distance(from, other) || 1), [(to[0] + other[0]) / 2, (to[1] + other[1]) / 2]);
  };

  canvas.onpointerup = (event) => {
    if (pointers.delete(event.pointerId) && gesture.kind === 'unsure') void press();
  };
  canvas.onpointercancel = (event) => pointers.delete(event.pointerId);
  canvas.onpointerleave = (event) => event.pointerType !== 'touch' && pointAt();
  canvas.oncontextmenu = (event) => event.preventDefault();
  canvas.onwheel = (event) => {
    event.preventDefault();
    // A trackpad's pinch comes as a wheel with the control key, in much smaller steps.
    zoom(2 ** (-event.deltaY / (event.ctrlKey ? 80 : 400)), pixelOf(event));
  };
}

function moveCursor([right, down]: Spot, far: boolean): void {
  const { x, z } = view.value;
  const [fromX, fromZ] = pointed.value ?? spotAt([(x.from + x.to) / 2, (z.from + z.to) / 2]);
  const step = (from: number, by: number, cells: number) =>
    Math.max(0, Math.min(cells - 1, from + by * (far ? 10 : 1)));
  const spot: Spot = [step(fromX, right, x.cells), step(fromZ, down, z.cells)];
  pointAt(spot);
  reveal(spot);
}

const KEYS: Record<string, (shift: boolean) => unknown> = {
  ArrowLeft: (shift) => moveCursor([-1, 0], shift),
  ArrowRight: (shift) => moveCursor([1, 0], shift),
  ArrowUp: (shift) => moveCursor([0, -1], shift),
  ArrowDown: (shift) => moveCursor([0, 1], shift),
  ' ': press,
  Enter: press,
  '+': () => zoom(1.5),
  '=': () => zoom(1.5),
  '-': () => zoom(1 / 1.5),
  0: fit,
  PageUp: () => changeLayer(1),
  PageDown: () => changeLayer(-1),
  ...Object.fromEntries(TOOLS.map((name, k) => [k + 1, () => (chosenTool.value = name)])),
};

export function onKey(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey || !KEYS[event.key]) return;
  event.preventDefault();
  KEYS[event.key](event.shiftKey);
}
