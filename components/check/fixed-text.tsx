import { CopyButton } from '@/components/ui/copy-button';
import { Section } from '@/components/ui/section';
import type { Fix } from '@/lib/check/fix';
import type { Input } from '@/lib/input/model';
import { settingOf } from '@/lib/check/report/summary';
import { counted } from '@/lib/text/wording';
import styles from './check.module.css';
import { PASTED } from './draft-store';

const MOST_NAMED = 20;

export type ApplyFix = (inputs: Input[], changes: string[]) => void;

const takeFocus = (element: HTMLElement | null) => element?.focus();

/** It stands where the button was, and so takes its focus. */
export const FixApplied = ({ changes, onUndo }: { changes: string[]; onUndo: () => void }) => (
  <div ref={takeFocus} tabIndex={-1} className="card stack" role="group" aria-label="The fix was applied">
    <strong>The fix deleted {counted(changes.length, 'setting')} in the editor.</strong>
    <ul className={`plain-list ${styles.setting}`}>
      {changes.slice(0, MOST_NAMED).map((change, index) => (
        <li key={index}>{change}</li>
      ))}
      {changes.length > MOST_NAMED && <li>…</li>}
    </ul>
    <p>
      <button type="button" className="button" onClick={onUndo}>
        Undo the fix
      </button>
    </p>
  </div>
);

/** Offers each text without the settings that can go now. `onFix` is missing while a newer text is being checked. */
export function FixedText({ fix, onFix }: { fix: Fix; onFix?: ApplyFix }) {
  const { inputs, deleted, left } = fix;
  const changed = new Set(deleted.map(({ file }) => file));
  const names = [...new Set(deleted.map(settingOf))];
  const changes = deleted.map(
    (one) => `${settingOf(one)}, from ${one.file === PASTED ? 'line ' : `${one.file}:`}${one.line}`,
  );
  const staying =
    left.length > 0
      ? ` The ${left.length > 1 ? `other ${left.length} need` : 'other one needs'} the advice above.`
      : '';
  return (
    <Section
      title="Fixed text"
      intro={`${counted(deleted.length, 'setting')} can go now, and nothing changes on any release of the way.${staying}`}
    >
      <p className={styles.setting}>
        {names.slice(0, MOST_NAMED).join(', ')}
        {names.length > MOST_NAMED && ', …'}
      </p>
      <div className="row">
        <button type="button" className="button" disabled={!onFix} onClick={() => onFix!(inputs, changes)}>
          Apply in the editor
        </button>
        {inputs
          .filter(({ file }) => changed.has(file))
          .map(({ file, text }) => (
            <CopyButton key={file} label={`Copy fixed ${file === PASTED ? 'text' : file}`} text={text} />
          ))}
      </div>
    </Section>
  );
}
