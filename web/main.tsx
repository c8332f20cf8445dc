import { computed, effect } from '@preact/signals';
import { render } from 'preact';
import { App } from './app.js';
import { openAddress, openFile, openText } from './state/actions.js';
import { redo, undo } from './state/history.js';
import { report } from './state/notices.js';
import { language, strings, theme } from './state/settings.js';
import { startSaving } from './state/storage.js';
import { plan, startStudying } from './state/study.js';
import './styles/base.css';
import './styles/layout.css';
import './styles/panel.css';

const isTyping = ({ target }: Event) =>
  target instanceof Element && target.matches('textarea, input:not([type=checkbox], [type=range])');

window.onhashchange = openAddress;

window.ondragover = (event) => {
  if (!event.dataTransfer?.types.includes('Files')) return;
  event.preventDefault();
  document.body.dataset.drop = strings.value.dropHere;
};
window.ondragleave = () => delete document.body.dataset.drop;
window.ondrop = (event) => {
  delete document.body.dataset.drop;
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  void openFile(file);
};

document.onpaste = (event) => {
  const text = event.clipboardData?.getData('text');
  if (text && !isTyping(event)) openText(text).catch(report);
};

window.onkeydown = (event) => {
  const key = event.key?.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || isTyping(event) || (key !== 'z' && key !== 'y')) return;
  event.preventDefault();
  if (key === 'y' || event.shiftKey) redo();
  else undo();
};

await startSaving();
await openAddress();
startStudying();
effect(() => {
  document.documentElement.lang = language.value === 'zh' ? 'zh-Hans' : 'en';
  document.documentElement.dataset.theme = theme.value;
});
computed(() => !plan.value).subscribe(() => scrollTo(0, 0));
render(<App />, document.body);
