import { useRef, useState, type DragEvent, type ReactNode } from 'react';
import { Notice } from '@/components/ui/notice';
import type { Severity } from '@/lib/rules/codes';
import styles from './check.module.css';
import { PASTED } from './draft-store';
import { Editor, type Mark } from './editor';
import { usePlace } from './use-place';
import { isText, type DraftControls, type Sample } from './use-draft';

export type Reveal = (file: string, line: number) => void;

export const LineButton = ({ file, line, reveal }: { file: string; line: number; reveal: Reveal }) => (
  <button type="button" className={styles.place} onClick={() => reveal(file, line)}>
    {file === PASTED ? `Line ${line}` : `${file}:${line}`}
  </button>
);

interface WorkbenchProps<Options> {
  draft: DraftControls<Options>;
  /** What the pasted text is called. */
  label: string;
  placeholder: string;
  /** They stand above the editor. */
  controls: ReactNode;
  examples: (Sample<Options> & { label: string })[];
  marks: (Mark & { file: string })[];
  summary: string;
  severity: Severity | null;
  busy: boolean;
  results: (reveal: Reveal) => ReactNode;
}

function Files<Options>({ draft: { job, open, setOpen, remove } }: { draft: DraftControls<Options> }) {
  const files = job.inputs.map(({ file }) => file);
  if (files.length === 1) return null;
  return (
    <>
      <div className={`row ${styles.files}`} role="group" aria-label="Files">
        {files.map((file) => (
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
      </div>
      <div className="row">
        {open !== PASTED && (
          <button type="button" className="button quiet" onClick={() => remove([open])}>
            Remove this file
          </button>
        )}
        {files.length > 2 && (
          <button type="button" className="button quiet" onClick={() => remove(files.slice(1))}>
            Remove all {files.length - 1} files
          </button>
        )}
      </div>
    </>
  );
}

/** An editor for pasted text and dropped files, beside what is found in them. */
export function Workbench<Options>({ draft, examples, marks, results, ...words }: WorkbenchProps<Options>) {
  const { job, open } = draft;
  const [selection, setSelection] = useState<{ file: string; line: number } | null>(null);
  const picker = useRef<HTMLInputElement>(null);
  const { bench, rememberPlace } = usePlace(draft, words.busy);
  const input = job.inputs.find(({ file }) => file === open)!;

  const reveal: Reveal = (file, line) => {
    if (!job.inputs.some((one) => one.file === file)) return;
    draft.setOpen(file);
    setSelection({ file, line });
  };

  function onFileDrag(event: DragEvent) {
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') void draft.add([...event.dataTransfer.files]);
  }

  return (
    <div ref={bench} className={styles.checker} onDragOver={onFileDrag} onDrop={onFileDrag}>
      <div className={`stack ${styles.input}`}>
        <div className="row">
          {words.controls}
          <button type="button" className="button push" onClick={() => picker.current!.click()}>
            Add files
          </button>
          <input
            ref={picker}
            type="file"
            multiple
            hidden
            onChange={({ target }) => {
              void draft.add([...target.files!]);
              target.value = '';
            }}
          />
        </div>
        <Files draft={draft} />
        <div role="alert">
          <Notice>{draft.problem}</Notice>
        </div>
        {isText(input) || open === PASTED ? (
          <Editor
            key={open}
            label={open === PASTED ? words.label : open}
            placeholder={words.placeholder}
            text={input.text}
            marks={marks.filter(({ file }) => file === open)}
            selection={selection?.file === open ? selection : null}
            onSelected={() => setSelection(null)}
            onChange={(text) => draft.edit(open, text)}
          />
        ) : (
          <p className="card muted">This is not UTF-8 text, so it is not shown or checked.</p>
        )}
        <div className="row" role="group" aria-label="Examples">
          <span className="muted">Examples</span>
          {examples.map((example) => (
            <button key={example.label} type="button" className="button" onClick={() => draft.show(example)}>
              {example.label}
            </button>
          ))}
          {draft.earlier.length > 0 && (
            <button type="button" className="button active push" onClick={draft.restore}>
              Restore my text{draft.earlier.length > 1 && ` (${draft.earlier.length} kept)`}
            </button>
          )}
        </div>
      </div>
      <section
        className={`stack ${styles.results}`}
        aria-label="Result"
        aria-busy={words.busy}
        onClickCapture={rememberPlace}
      >
        <p className={styles.summary} role="status" data-severity={words.severity}>
          {words.summary}
        </p>
        {results(reveal)}
      </section>
    </div>
  );
}
