import { LineButton, type Reveal } from '@/components/check/workbench';
import { CopyButton } from '@/components/ui/copy-button';
import { Notice } from '@/components/ui/notice';
import { Prose } from '@/components/ui/prose';
import { Section } from '@/components/ui/section';
import { notJudgedText } from '@/lib/can-i-use/report/sentences';
import { UseGrid } from './use-grid';
import type { Answer } from './worker';

export function Results({ answer, reveal }: { answer: Answer; reveal: Reveal }) {
  const { rows, releases, requests, notJudged, scope, cut, markdown } = answer;
  return (
    <>
      {rows.length > 0 && <UseGrid rows={rows} releases={releases} reveal={reveal} />}
      <Notice>{cut && 'The lists are too long to show whole. The Markdown copy has everything.'}</Notice>
      {requests.length > 0 && (
        <Section title="What to ask a cluster’s owner for">
          <ul className="plain-list stack">
            {requests.map((request) => (
              <li key={request}>
                <Prose text={request.replaceAll(/--\S+/g, '`$&`')} />
              </li>
            ))}
          </ul>
        </Section>
      )}
      {notJudged.length > 0 && (
        <Section title="Not judged">
          <ul className="plain-list stack">
            {notJudged.map((one, index) => (
              <li key={index}>
                {notJudgedText(one)} <LineButton file={one.file} line={one.line} reveal={reveal} />
              </li>
            ))}
          </ul>
        </Section>
      )}
      {scope.length > 0 && <p className="small muted">{scope.join(' ')}</p>}
      <div className="row">
        <CopyButton label="Copy as Markdown" text={markdown} />
      </div>
    </>
  );
}
