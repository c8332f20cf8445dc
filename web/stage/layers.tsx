import { IconButton, NumberField } from '../controls.js';
import { origin } from '../state/history.js';
import { strings } from '../state/settings.js';
import { layer, shown } from '../state/study.js';

export function changeLayer(by: number): void {
  if (!shown.value) return;
  const top = shown.value.study.size[1] - 1;
  layer.value = Math.max(0, Math.min(top, Math.min(top, layer.value ?? shown.value.y) + by));
}

export function Layers() {
  const t = strings.value;
  if (!shown.value || shown.value.study.flat) return null;
  const { y, study } = shown.value;
  const floor = origin.value[1];
  return (
    <div class="cluster layers">
      <IconButton icon="up" label={t.layerUp} disabled={y === study.size[1] - 1} onClick={() => changeLayer(1)} />
      <NumberField
        label={t.layer}
        value={floor + y}
        least={floor}
        most={floor + study.size[1] - 1}
        onChange={(value) => (layer.value = value - floor)}
      />
      <IconButton icon="down" label={t.layerDown} disabled={y === 0} onClick={() => changeLayer(-1)} />
    </div>
  );
}
