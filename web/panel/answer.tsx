import { isReading } from '../state/actions.js';
import { work } from '../state/history.js';
import { findPlan, search } from '../state/planning.js';
import { strings } from '../state/settings.js';
import { editing, failure, isSlow, plan, shown } from '../state/study.js';
import type { Strings } from '../strings/en.js';

type Words = [tone: 'good' | 'bad' | 'plain', headline: string, detail: string];

function wordsFor(t: Strings): Words {
  const progress = search.value?.progress;
  if (progress) return ['plain', t.bucketsSoFar(progress.buckets), t.atLeast(progress.lowerBound)];
  if (search.value) return ['plain', t.planning, t.planningDetail];
  if (isReading.value) return ['plain', t.working, t.reading];
  if (failure.value) return ['bad', t.cannotShow, failure.value(t)];
  if (!shown.value || isSlow.value) return ['plain', t.working, t.workingDetail];
  const { study, plan, source } = shown.value;
  const { water, filled, dry } = study.counts;
  if (plan && dry === 0) {
    const count = plan.buckets.length / 3;
    return [
      'good',
      t.buckets(count),
      count === plan.lowerBound ? t.proved(water + filled) : t.unproved(water + filled, plan.lowerBound),
    ];
  }
  if (water + filled + dry === 0) return ['plain', t.noPool, source.kind === 'map' ? t.noPoolOnMap : t.noPoolInBuild];
  if (water + filled === 0) return ['plain', t.cellsToFill(dry), t.noWaterYet];
  if (dry > 0) return ['bad', t.stayDry(dry), t.reaches(water + filled, water + filled + dry)];
  if (source.kind === 'build' && !source.pool) return ['good', t.sources(water), t.ownWater];
  return ['good', filled > 0 ? t.fillsIn(study.last) : t.alreadyFull, t.noneDry(water + filled)];
}

function nextMove(t: Strings): { label: string; isPrimary?: boolean; act?(): void } {
  if (search.value?.isStopping) return { label: t.cancel, act: search.value.cancel };
  if (search.value) return { label: t.stop, act: search.value.stop };
  if (plan.value) return { label: t.editPool, act: () => (editing.value = true) };
  if (work.value.plan) return { label: t.showPlan, isPrimary: true, act: () => (editing.value = false) };
  const { source } = work.value;
  const counts = shown.value?.study.counts;
  const toPour = source.kind === 'build' && !source.pool ? counts?.water : counts?.dry;
  return { label: t.plan, isPrimary: true, act: toPour ? () => findPlan() : undefined };
}

/** The verdict or the plan in a line, and the one thing to do about it. */
export function Answer() {
  const [tone, headline, detail] = wordsFor(strings.value);
  const { label, isPrimary, act } = nextMove(strings.value);
  return (
    <div class={plan.value ? 'answer compact' : 'answer'}>
      <div role="status">
        <h1 class={tone}>{headline}</h1>
        <p>{detail}</p>
      </div>
      <button type="button" class={isPrimary ? 'primary' : ''} disabled={!act} onClick={act}>
        {label}
      </button>
      {search.value && <progress aria-label={strings.value.planning} value={search.value.progress?.done ?? 0} />}
    </div>
  );
}
