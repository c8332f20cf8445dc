import { INK } from '../../src/picture/palette.js';
import { Icon, IconButton, Swatch } from '../controls.js';
import { dismiss, notices } from '../state/notices.js';
import { strings } from '../state/settings.js';
import { fit, zoom } from './camera.js';
import { Layers } from './layers.js';
import { MapCanvas } from './map-canvas.js';
import { Readout } from './readout.js';
import { Timeline } from './timeline.js';
import { canPaint, chosenTool, TOOLS } from './tools.js';

const SWATCHES = { water: INK.source, wall: INK.wall, air: INK.air };

function Tools() {
  const t = strings.value;
  return (
    <fieldset class="tools segments" aria-label={t.tools}>
      {TOOLS.map((name) => (
        <button
          type="button"
          key={name}
          aria-pressed={chosenTool.value === name}
          onClick={() => (chosenTool.value = name)}
        >
          {name === 'move' ? <Icon name="move" /> : <Swatch ink={SWATCHES[name]} />}
          {t[name]}
        </button>
      ))}
    </fieldset>
  );
}

function Notices() {
  const t = strings.value;
  return (
    <div class="notices">
      {notices.value.map(({ topic, text, action }) => (
        <div key={topic} class="notice" role="alert">
          <p>{text(t)}</p>
          {action && (
            <button
              type="button"
              onClick={() => {
                dismiss(topic);
                action.run();
              }}
            >
              {action.label(t)}
            </button>
          )}
          <IconButton icon="close" label={t.close} onClick={() => dismiss(topic)} />
        </div>
      ))}
    </div>
  );
}

/** The map, and all that acts on it directly. */
export function Stage() {
  const t = strings.value;
  return (
    <main class="stage">
      {canPaint.value && <Tools />}
      <MapCanvas />
      <div class="rail">
        <Layers />
        <div class="cluster zoom">
          <IconButton icon="plus" label={t.zoomIn} onClick={() => zoom(1.5)} />
          <IconButton icon="minus" label={t.zoomOut} onClick={() => zoom(1 / 1.5)} />
          <IconButton icon="fit" label={t.fit} onClick={fit} />
        </div>
      </div>
      <Readout />
      <Timeline />
      <Notices />
    </main>
  );
}
