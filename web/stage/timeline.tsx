import { computed, signal } from '@preact/signals';
import { IconButton } from '../controls.js';
import { strings } from '../state/settings.js';
import { buckets, layer, poured, shown, study } from '../state/study.js';

/** Where the player has moved the timeline to. Until then it rests at the end, or at the last tick of a plan. */
const scrubbed = signal<number>();
const player = signal<ReturnType<typeof setInterval>>();

export const moment = computed(() => {
  const last = study.value?.last ?? 0;
  return { now: Math.min(last, scrubbed.value ?? (shown.value?.plan ? poured.value : last)), last };
});

function scrub(to?: number): void {
  clearInterval(player.peek());
  player.value = undefined;
  scrubbed.value = to;
}

for (const cause of [study, poured]) cause.subscribe(() => scrub());

// The map turns to the layer that is being poured.
scrubbed.subscribe((count = 0) => {
  const last = buckets.peek()[count - 1];
  if (last) layer.value = last[1];
});

const MILLISECONDS = { whole: 6000, slowestStep: 500, frame: 30 };

function play(): void {
  const { now, last } = moment.value;
  const from = now < last ? now : 0;
  const pace = Math.min(MILLISECONDS.slowestStep, MILLISECONDS.whole / last);
  const began = performance.now();
  scrub(from);
  player.value = setInterval(() => {
    scrubbed.value = from + Math.floor((performance.now() - began) / pace);
    if (scrubbed.value >= last) scrub(last);
  }, MILLISECONDS.frame);
}

export function Timeline() {
  const t = strings.value;
  const { now, last } = moment.value;
  const caption = shown.value?.plan ? t.afterBucket(now, last) : t.stepOf(now, last);
  return (
    <fieldset class="timeline" disabled={last === 0}>
      {player.value ? (
        <IconButton icon="pause" label={t.pause} onClick={() => scrub(now)} />
      ) : (
        <IconButton icon="play" label={t.play} onClick={play} />
      )}
      <IconButton icon="left" label={t.earlier} onClick={() => scrub(Math.max(0, now - 1))} />
      <input
        type="range"
        max={last}
        value={now}
        aria-label={t.timeline}
        aria-valuetext={caption}
        onInput={(event) => scrub(event.currentTarget.valueAsNumber)}
      />
      <IconButton icon="right" label={t.later} onClick={() => scrub(Math.min(last, now + 1))} />
      <span class="caption">{caption}</span>
    </fieldset>
  );
}
