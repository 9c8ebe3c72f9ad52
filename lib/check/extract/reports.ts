const KLOG = /\b[IWEF]\d{4} \d\d:\d\d:\d\d/;
const JOURNAL = /^(?:\w{3} [ \d]\d |\d{4}-\d\d-\d\d[T ])\d\d:\d\d|^time="|^\{.*"(?:msg|MESSAGE|log)":/;
/** `ps`, `pgrep -a`, and the tree of `systemctl status`. */
const PROCESS = /^\s*(?:\S+\s+)?\d+\s.{0,120}\s\d+:\d\d[\d:.]*\s|^[\s│]*[└├]─\s*\d+ |^\s*\d+ +[/a-z]|^\s*Process: \d+ /;
const SHELL_TRACE = /^\++ \w/;
/** `kubectl describe`. */
const DESCRIPTION = /^Name: {2,}\S+\nNamespace: /m;

/** Whether a line tells of a process, as logs and process lists do. */
export const isReportLine = (line: string): boolean =>
  [KLOG, JOURNAL, PROCESS, SHELL_TRACE].some((form) => form.test(line.slice(0, 500)));

export const isReportFile = (file: string, text: string): boolean =>
  /\.log(\.\d+)?$/.test(file) || DESCRIPTION.test(text);
