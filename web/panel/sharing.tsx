import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { Section } from '../controls.js';
import type { FileFormat } from '../engine/study.js';
import { download } from '../state/actions.js';
import { origin, source } from '../state/history.js';
import { strings } from '../state/settings.js';
import { isCurrent, plan, study } from '../state/study.js';
import { writeLink } from '../work/link.js';

const FORMATS: Record<string, FileFormat[]> = {
  plan: ['png', 'txt', 'litematic', 'schem'],
  map: ['png', 'gif', 'txt'],
  build: ['png', 'gif'],
};

const isOnDisk = !location.protocol.startsWith('http');

export function Sharing() {
  const t = strings.value;
  const ice = useSignal(false);
  const link = useSignal<{ address: string; isCopied: boolean }>();
  useEffect(() => {
    link.value = undefined;
  }, [source.value, origin.value]);

  async function share() {
    if (source.value.kind !== 'map') return;
    // A path on disk opens nothing for anyone else, and often holds the player's real name.
    const page = isOnDisk ? 'sourcewater.html' : location.href.split('#')[0];
    const address = page + (await writeLink(source.value, origin.value));
    // The link is put on show, so where the clipboard is out of bounds the player can still copy it.
    const isCopied = await navigator.clipboard?.writeText(address).then(
      () => true,
      () => false,
    );
    link.value = { address, isCopied };
  }

  const sharer = source.value.kind === 'map' && (
    <button type="button" class="quiet" onClick={share}>
      {link.value?.isCopied ? t.copied : t.copyLink}
    </button>
  );
  return (
    <Section title={plan.value ? t.downloadPlan : t.download} extra={sharer}>
      {link.value && (
        <label class="field">
          <input
            readOnly
            aria-label={t.link}
            value={link.value.address}
            onFocus={(event) => event.currentTarget.select()}
          />
          {isOnDisk && <span>{t.linkHint}</span>}
        </label>
      )}
      <div class="row">
        {FORMATS[plan.value ? 'plan' : study.value?.flat ? 'map' : 'build'].map((format) => (
          <button type="button" key={format} disabled={!isCurrent.value} onClick={() => download(format, ice.value)}>
            {t.format[format]}
          </button>
        ))}
      </div>
      {plan.value && (
        <label class="option">
          <input type="checkbox" checked={ice.value} onChange={() => (ice.value = !ice.value)} />
          {t.ice}
        </label>
      )}
    </Section>
  );
}
