import type { Input } from '@/lib/input/model';
import { isMetrics } from '@/lib/rules/metrics';
import { mayHoldObjects } from './ask';

// At the margin, so that a ConfigMap's own text is never taken for the cluster's.
const METRIC_LINE =
  /^(?:[a-z_][\w:]*\w(?:\{.*\})?[ \t]+(?:[-+]?[\d.][\de.+-]*|NaN|[-+]Inf)|# (?:HELP|TYPE) .*)[ \t]*\r?$/i;

/** Parts a cluster's `/metrics` from the manifests, though one text holds both. Every line keeps its number. */
export function partMetrics(inputs: Input[]): { manifests: Input[]; metrics: Input | null } {
  const found: Input[] = [];
  const manifests = inputs.flatMap((input) => {
    if (!isMetrics(input.text)) return [input];
    if (!mayHoldObjects(input.text)) return (found.push(input), []);
    const lines = input.text.split('\n');
    const isMetric = lines.map((line) => METRIC_LINE.test(line));
    const text = lines.filter((_, index) => isMetric[index]).join('\n');
    if (!isMetrics(text)) return [input];
    found.push({ file: input.file, text });
    const rest = lines.map((line, index) => (!isMetric[index] ? line : isMetric[index - 1] ? '' : '---'));
    return [{ ...input, text: rest.join('\n') }];
  });
  return {
    manifests,
    metrics: found[0] ? { file: found[0].file, text: found.map(({ text }) => text).join('\n') } : null,
  };
}
