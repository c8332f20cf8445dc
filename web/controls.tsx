import type { ComponentChildren } from 'preact';
import { useId, useState } from 'preact/hooks';
import { cssColour } from '../src/picture/palette.js';
import { palette } from './state/settings.js';
import { isWithin } from './work/work.js';

const ICONS = {
  undo: 'M7 4 3 8l4 4M3 8h9a4.5 4.5 0 0 1 0 9H9',
  redo: 'm13 4 4 4-4 4m4-4H8a4.5 4.5 0 0 0 0 9h3',
  move: 'M10 2v16M2 10h16M8 4l2-2 2 2M8 16l2 2 2-2M4 8l-2 2 2 2m12-4 2 2-2 2',
  plus: 'M10 4v12M4 10h12',
  minus: 'M4 10h12',
  fit: 'M3 7V3h4m6 0h4v4m0 6v4h-4m-6 0H3v-4',
  up: 'm5 12.5 5-5 5 5',
  down: 'm5 7.5 5 5 5-5',
  left: 'm12.5 5-5 5 5 5',
  right: 'm7.5 5 5 5-5 5',
  play: 'M6 4v12l10-6z',
  pause: 'M7 4v12m6-12v12',
  close: 'm5 5 10 10m0-10L5 15',
  tick: 'm4 10.5 4 4 8-9',
  theme: 'M10 3a7 7 0 1 0 7 8 5.5 5.5 0 0 1-7-8z',
  rectangle: 'M3 5h14v10H3z',
  circle: 'M10 3a7 7 0 1 0 0 14 7 7 0 1 0 0-14',
  ring: 'M10 3a7 7 0 1 0 0 14 7 7 0 1 0 0-14m0 4a3 3 0 1 0 0 6 3 3 0 1 0 0-6',
};

export const Icon = ({ name }: { name: keyof typeof ICONS }) => (
  <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
    <path d={ICONS[name]} />
  </svg>
);

interface IconButtonProps {
  icon: keyof typeof ICONS;
  label: string;
  disabled?: boolean;
  onClick(): void;
}

export const IconButton = ({ icon, label, disabled, onClick }: IconButtonProps) => (
  <button type="button" class="bare" aria-label={label} title={label} disabled={disabled} onClick={onClick}>
    <Icon name={icon} />
  </button>
);

export function Swatch({ ink, lastInk = ink }: { ink: number; lastInk?: number }) {
  const colours = [ink, lastInk].map((end) => cssColour(palette.value[end]));
  return (
    <i class={ink === lastInk ? 'swatch' : 'swatch wide'} style={`background:linear-gradient(90deg,${colours})`} />
  );
}

interface SectionProps {
  title: string;
  /** A small control at the end of the title's line. */
  extra?: ComponentChildren;
  children: ComponentChildren;
}

export function Section({ title, extra, children }: SectionProps) {
  const id = useId();
  return (
    <section aria-labelledby={id}>
      <div class="title">
        <h2 id={id}>{title}</h2>
        {extra}
      </div>
      {children}
    </section>
  );
}

interface NumberFieldProps {
  label: string;
  value: number;
  least: number;
  most: number;
  onChange(value: number): void;
}

/** Reports each number in range as it is typed, and leaves the text alone until the player is done. */
export function NumberField({ label, value, least, most, onChange }: NumberFieldProps) {
  const [typed, setTyped] = useState<string>();
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="number"
        // A phone's keypad of digits has no minus sign.
        inputMode={least < 0 ? undefined : 'numeric'}
        required
        min={least}
        max={most}
        step="any"
        value={typed ?? value}
        onFocus={(event) => event.currentTarget.select()}
        onBlur={() => setTyped(undefined)}
        onInput={({ currentTarget }) => {
          setTyped(currentTarget.value);
          // The game shows a position such as -100.5 for block -101.
          const whole = Math.floor(currentTarget.valueAsNumber);
          if (isWithin(whole, least, most)) onChange(whole);
        }}
      />
    </label>
  );
}
