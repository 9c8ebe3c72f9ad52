'use client';

import { useRef, useState, type DragEvent } from 'react';
import { Notice } from '@/components/ui/notice';
import { Select } from '@/components/ui/select';
import styles from './check.module.css';
import { Editor } from './editor';
import { EXAMPLES } from './examples';
import { Results, type Reveal } from './results';
import { useCheck } from './use-check';
import { PASTED, useDraft } from './use-draft';

/** Pairs of version and label, newest first. */
type Choices = [string, string][];

/** A shared link may name a version that is not on the list. */
const including = (choices: Choices, version?: string | null): Choices =>
  !version || choices.some(([value]) => value === version) ? choices : [[version, version.slice(0, 20)], ...choices];

export function Checker({ releases }: { releases: Choices }) {
  const { job, open, problem, setOpen, change, edit, add, remove } = useDraft(releases[0]![0]);
  const { outcome, busy } = useCheck(job);
  const [selection, setSelection] = useState<{ file: string; line: number } | null>(null);
  const picker = useRef<HTMLInputElement>(null);

  const empty = job.inputs.length === 1 && job.inputs[0]!.text.trim() === '';
  const answer = outcome && 'report' in outcome && !empty ? outcome : null;
  const refusal = outcome && 'refusal' in outcome ? outcome.refusal : null;
  const waiting = empty ? 'Paste a config or try an example, and the findings appear here.' : 'Checking…';

  const reveal: Reveal = (file, line) => {
    setOpen(file);
    setSelection({ file, line });
  };

  function onFileDrag(event: DragEvent) {
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') void add([...event.dataTransfer.files]);
  }

  return (
    <div className={styles.checker} onDragOver={onFileDrag} onDrop={onFileDrag}>
      <div className={`stack ${styles.input}`}>
        <div className="row">
          From
          <Select
            label="From release"
            options={[['', 'Not stated'], ...including(releases, job.from)]}
            value={job.from ?? ''}
            onChange={(event) => change({ from: event.target.value || null })}
          />
          to
          <Select
            label="To release"
            options={including(releases, job.to)}
            value={job.to}
            onChange={(event) => change({ to: event.target.value })}
          />
          <button type="button" className="button push" onClick={() => picker.current!.click()}>
            Add files
          </button>
          <input
            ref={picker}
            type="file"
            multiple
            hidden
            onChange={({ target }) => {
              void add([...target.files!]);
              target.value = '';
            }}
          />
        </div>
        {job.inputs.length > 1 && (
          <div className={`row ${styles.files}`} role="group" aria-label="Files">
            {job.inputs.map(({ file }) => (
              <button
                key={file}
                type="button"
                className={file === open ? 'button active' : 'button'}
                aria-pressed={file === open}
                onClick={() => setOpen(file)}
              >
                {file === PASTED ? 'Pasted text' : file}
              </button>
            ))}
            {open !== PASTED && (
              <button type="button" className="button quiet" onClick={() => remove(open)}>
                Remove this file
              </button>
            )}
          </div>
        )}
        <div role="alert">
          <Notice>{problem}</Notice>
        </div>
        <Editor
          key={open}
          label={open === PASTED ? 'Config' : open}
          text={job.inputs.find(({ file }) => file === open)?.text ?? ''}
          findings={answer?.report.findings.filter(({ file }) => file === open) ?? []}
          selection={selection?.file === open ? selection : null}
          onChange={(text) => edit(open, text)}
        />
        <div className="row" role="group" aria-label="Examples">
          <span className="muted">Examples</span>
          {EXAMPLES.map(({ label, text, from, to }) => (
            <button
              key={label}
              type="button"
              className="button"
              onClick={() => {
                change({ from, to });
                edit(PASTED, text);
              }}
            >
              {label}
            </button>
          ))}
        </div>
      </div>
      <section className={`stack ${styles.results}`} aria-label="Result" aria-busy={busy}>
        <p className={styles.summary} role="status" data-severity={refusal ? 'error' : answer?.worst}>
          {refusal ?? answer?.summary ?? waiting}
        </p>
        {answer && <Results answer={answer} reveal={reveal} />}
      </section>
    </div>
  );
}
