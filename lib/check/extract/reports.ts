const KLOG = /\b[IWEF]\d{4} \d\d:\d\d:\d\d|\bFLAG: --/;
const JOURNAL = /^(?:\w{3} [ \d]\d |\d{4}-\d\d-\d\d[T ])\d\d:\d\d|^time="/;
/** `ps`, `pgrep -a`, and the tree of `systemctl status`. */
const PROCESS = /^\s*(?:\S+\s+)?\d+\s.{0,120}\s\d+:\d\d[\d:.]*\s|^[\s│]*[└├]─\s*\d+ |^\s*\d+ +[/a-z]/;

/** Whether a line tells of a process, as logs and process lists do. */
export const isReport = (line: string): boolean =>
  [KLOG, JOURNAL, PROCESS].some((form) => form.test(line.slice(0, 500)));
