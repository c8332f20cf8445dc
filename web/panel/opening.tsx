import { useSignal } from '@preact/signals';
import { useRef } from 'preact/hooks';
import { Section } from '../controls.js';
import { open, openFile, openText } from '../state/actions.js';
import { source } from '../state/history.js';
import { type Phrase, phraseOf } from '../state/notices.js';
import { strings } from '../state/settings.js';
import { EXAMPLE_NAMES, example } from '../work/examples.js';
import { workOn } from '../work/work.js';

export function Examples() {
  const t = strings.value;
  const current = source.value.kind === 'map' && source.value.example;
  return (
    <Section title={t.examples}>
      <div class="chips">
        {EXAMPLE_NAMES.map((name) => (
          <button type="button" key={name} aria-pressed={current === name} onClick={() => open(workOn(example(name)))}>
            {t.example[name]}
          </button>
        ))}
      </div>
    </Section>
  );
}

export function Opening() {
  const t = strings.value;
  const picker = useRef<HTMLInputElement>(null);
  const dialog = useRef<HTMLDialogElement>(null);
  const text = useSignal('');
  const problem = useSignal<Phrase>();

  function showDialog() {
    [text.value, problem.value] = ['', undefined];
    dialog.current?.showModal();
  }

  const submit = () =>
    openText(text.value).then(
      () => dialog.current?.close(),
      (error) => (problem.value = phraseOf(error)),
    );

  return (
    <Section title={t.yourOwn}>
      <div class="row">
        <button type="button" onClick={() => picker.current?.click()}>
          {t.openFile}
        </button>
        <button type="button" onClick={showDialog}>
          {t.pasteMap}
        </button>
      </div>
      <p class="hint">{t.dropHint}</p>
      <input
        ref={picker}
        type="file"
        hidden
        aria-label={t.openFile}
        onChange={({ currentTarget }) => {
          if (currentTarget.files?.[0]) void openFile(currentTarget.files[0]);
          currentTarget.value = '';
        }}
      />
      <dialog ref={dialog} aria-label={t.pasteMap}>
        <label class="field">
          <span>{t.pasteHint}</span>
          <textarea
            rows={10}
            wrap="off"
            spellcheck={false}
            placeholder={'-----\n-*.*-\n-*..-\n-----'}
            value={text.value}
            onInput={(event) => (text.value = event.currentTarget.value)}
          />
        </label>
        {problem.value && (
          <p class="problem" role="alert">
            {problem.value(t)}
          </p>
        )}
        <div class="row">
          <button type="button" onClick={() => dialog.current?.close()}>
            {t.cancel}
          </button>
          <button type="button" class="primary" onClick={submit}>
            {t.open}
          </button>
        </div>
      </dialog>
    </Section>
  );
}
