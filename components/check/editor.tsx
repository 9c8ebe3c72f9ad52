import { useEffect, useRef, useState } from 'react';
import { useHydrated } from '@/components/ui/use-hydrated';
import { SEVERITIES, type Severity } from '@/lib/rules/codes';
import styles from './check.module.css';

const LINE_HEIGHT = 22;
const LINES_DRAWN = 70;
/** A text area with more than this makes typing slow. */
const LONGEST_SHOWN = 300_000;

/** A word beside a line. */
export interface Mark {
  line: number;
  severity: Severity;
  verdict: string;
}

interface EditorProps {
  label: string;
  placeholder: string;
  text: string;
  marks: Mark[];
  /** A line to select, once: it takes the focus. */
  selection: { line: number } | null;
  onSelected: () => void;
  onChange: (text: string) => void;
}

function Line({ number, marks }: { number: number; marks: Mark[] }) {
  const worst = SEVERITIES.find((severity) => marks.some((mark) => mark.severity === severity));
  const verdicts = new Set(marks.filter(({ severity }) => severity === worst).map(({ verdict }) => verdict));
  return (
    <div className={styles.line} data-severity={worst}>
      <span className={styles.number}>{number}</span>
      {worst && <span className={styles.verdict}>{[...verdicts].join(', ')}</span>}
    </div>
  );
}

/** A plain text area over a layer that numbers the lines in view and gives each its verdict. */
export function Editor({ label, placeholder, text, marks, selection, onSelected, onChange }: EditorProps) {
  const area = useRef<HTMLTextAreaElement>(null);
  const [scrolled, setScrolled] = useState(0);
  const hydrated = useHydrated();

  useEffect(() => {
    const element = area.current;
    if (!selection || !element) return;
    const lines = element.value.split('\n', selection.line);
    const end = lines.join('\n').length;
    element.focus();
    element.setSelectionRange(end - lines.at(-1)!.length, end);
    element.scrollTo(0, (selection.line - 4) * LINE_HEIGHT);
    onSelected();
  }, [selection, onSelected]);

  if (text.length > LONGEST_SHOWN) {
    return (
      <p className="card row muted">
        This is too long to show here, but all of it is checked.
        <button type="button" className="button" onClick={() => onChange('')}>
          Clear it
        </button>
      </p>
    );
  }

  const first = Math.floor(scrolled / LINE_HEIGHT);
  const count = Math.min(LINES_DRAWN, text.split(/\r\n?|\n/).length - first);
  return (
    <div className={styles.editor} style={{ lineHeight: `${LINE_HEIGHT}px` }}>
      <div className={styles.lines} style={{ translate: `0 ${first * LINE_HEIGHT - scrolled}px` }} aria-hidden>
        {Array.from({ length: count }, (_, index) => first + index + 1).map((number) => (
          <Line key={number} number={number} marks={marks.filter(({ line }) => line === number)} />
        ))}
      </div>
      {/* Some browsers' spell checkers, and writing extensions, send the text away. */}
      <textarea
        ref={area}
        aria-label={label}
        placeholder={placeholder}
        value={text}
        disabled={!hydrated}
        wrap="off"
        spellCheck={false}
        autoCapitalize="off"
        autoComplete="off"
        autoCorrect="off"
        data-gramm="false"
        onChange={(event) => onChange(event.target.value)}
        onScroll={(event) => setScrolled(Math.max(0, event.currentTarget.scrollTop))}
      />
    </div>
  );
}
