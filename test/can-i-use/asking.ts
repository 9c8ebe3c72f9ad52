import { stringify } from 'yaml';
import { questionOf, reportOn } from '@/lib/can-i-use/ask';
import type { Report } from '@/lib/can-i-use/model';
import { fieldRules } from './engine';

type Document = object | string;

export const pod = (spec: object = {}) => ({
  apiVersion: 'v1',
  kind: 'Pod',
  metadata: { name: 'web' },
  spec: { containers: [{ name: 'web', image: 'web' }], ...spec },
});

/** The whole report, as the command makes it. */
export function reportOnFiles(files: Record<string, Document>, on: string): Report {
  const inputs = Object.entries(files).map(([file, text]) => ({
    file,
    text: typeof text === 'string' ? text : stringify(text),
  }));
  return reportOn(inputs, questionOf({ on, today: '2026-12-27' }, fieldRules()), fieldRules());
}

export const report = (document: Document, on: string): Report => reportOnFiles({ 'in.yaml': document }, on);
