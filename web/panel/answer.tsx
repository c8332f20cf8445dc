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

function NextMove() {
  const t = strings.value;
  const counts = shown.value?.study.counts;
  const { source } = work.value;
  const fromDry = source.kind === 'build' && !source.pool;
  const [label, isPrimary, act] = search.value
    ? [t.stop, false, search.value.stop]
    : plan.value
      ? [t.editPool, false, () => (editing.value = true)]
      : work.value.plan
        ? [t.showPlan, true, () => (editing.value = false)]
        : [t.plan, true, (fromDry ? counts?.water : counts?.dry) ? () => findPlan() : undefined];
  return (
    <button type="button" class={isPrimary ? 'primary' : ''} disabled={!act} onClick={act}>
      {label}
    </button>
  );
}

/** The verdict or the plan in a line, and the one thing to do about it. */
export function Answer() {
  const [tone, headline, detail] = wordsFor(strings.value);
  return (
    <div class={plan.value ? 'answer compact' : 'answer'}>
      <div role="status">
        <h1 class={tone}>{headline}</h1>
        <p>{detail}</p>
      </div>
      <NextMove />
      {search.value && <progress aria-label={strings.value.planning} value={search.value.progress?.done ?? 0} />}
    </div>
  );
}
