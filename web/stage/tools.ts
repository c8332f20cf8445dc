import { computed, signal } from '@preact/signals';
import { AIR, WALL, WATER } from '../../src/grid/map.js';
import { choosePool, edit } from '../state/actions.js';
import { source } from '../state/history.js';
import { engine, plan, shown } from '../state/study.js';
import { type Spot, stroked } from '../work/drawing.js';

const BRUSHES = { water: WATER, wall: WALL, air: AIR } as const;
export const TOOLS = ['water', 'wall', 'air', 'move'] as const;

export const chosenTool = signal<(typeof TOOLS)[number]>('water');
/** A schematic cannot be painted on, and a stray touch must not spoil a plan. */
export const canPaint = computed(() => source.value.kind === 'map' && !plan.value);
export const tool = computed(() => (canPaint.value ? chosenTool.value : 'move'));

/** The cell under the pointer or the keyboard's cursor. */
export const pointed = signal<Spot>();

export function pointAt(spot?: Spot): void {
  const [width, , height] = shown.peek()?.study.size ?? [0, 0, 0];
  const inside = spot && spot[0] >= 0 && spot[0] < width && spot[1] >= 0 && spot[1] < height ? spot : undefined;
  if (`${inside}` !== `${pointed.peek()}`) pointed.value = inside;
}

export function paint(from: Spot, to: Spot, stroke?: unknown): void {
  if (source.value.kind !== 'map' || tool.value === 'move') return;
  const painted = stroked(source.value, from, to, BRUSHES[tool.value]);
  if (painted !== source.value) edit(painted, stroke);
}

/** A click or a key on the pointed cell: it is painted, or in a schematic its basin becomes the pool. */
export async function press(): Promise<void> {
  if (!pointed.value || !shown.value || plan.value) return;
  const [x, z] = pointed.value;
  const { y } = shown.value;
  if (source.value.kind === 'map') paint([x, z], [x, z]);
  else if ((await engine().explain([x, y, z]))?.kind !== 'wall') choosePool([x, y, z], y);
}
