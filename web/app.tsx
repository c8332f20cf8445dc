import { IconButton } from './controls.js';
import { Answer } from './panel/answer.js';
import { Checklist, NextBucket, SearchLonger } from './panel/checklist.js';
import { Examples, Opening } from './panel/opening.js';
import { Origin } from './panel/origin.js';
import { Notes, Pools } from './panel/pools.js';
import { Sharing } from './panel/sharing.js';
import { Size } from './panel/size.js';
import { Stage } from './stage/stage.js';
import { canRedo, canUndo, redo, source, undo } from './state/history.js';
import { language, settings, strings, theme } from './state/settings.js';
import { plan } from './state/study.js';

function Header() {
  const t = strings.value;
  const otherLanguage = language.value === 'zh' ? 'en' : 'zh';
  const otherTheme = theme.value === 'dark' ? 'light' : 'dark';
  const choose = (choice: typeof settings.value) => (settings.value = { ...settings.value, ...choice });
  return (
    <header>
      <span class="brand">sourcewater</span>
      <IconButton icon="undo" label={t.undo} disabled={!canUndo.value} onClick={undo} />
      <IconButton icon="redo" label={t.redo} disabled={!canRedo.value} onClick={redo} />
      <IconButton icon="theme" label={t.theme[otherTheme]} onClick={() => choose({ theme: otherTheme })} />
      <button type="button" class="bare" lang={otherLanguage} onClick={() => choose({ language: otherLanguage })}>
        {otherLanguage === 'zh' ? '中文' : 'EN'}
      </button>
    </header>
  );
}

const PoolPanel = () => (
  <aside class="panel">
    {source.value.kind === 'build' && <Pools source={source.value} />}
    {source.value.kind === 'build' && <Notes />}
    <Size source={source.value} />
    {source.value.kind === 'map' && <Notes />}
    <Examples />
    <Opening />
    <Origin />
    <Sharing />
    <p class="hint">{strings.value.about}</p>
  </aside>
);

const PlanPanel = () => (
  <aside class="panel">
    <NextBucket />
    <SearchLonger />
    <Origin />
    <Notes />
    <Sharing />
    <Checklist />
  </aside>
);

export const App = () => (
  <>
    <Header />
    <Answer />
    <Stage />
    {plan.value ? <PlanPanel /> : <PoolPanel />}
  </>
);
