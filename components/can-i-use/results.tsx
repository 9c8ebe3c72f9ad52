import { LineButton, type Reveal } from '@/components/check/workbench';
import { CitedSentence } from '@/components/my-cluster/cited';
import { CopyButton } from '@/components/ui/copy-button';
import { Notice } from '@/components/ui/notice';
import { Section } from '@/components/ui/section';
import { FILE_HEADINGS } from '@/lib/can-i-use/report/charts';
import { notJudgedText, requestsTitle } from '@/lib/can-i-use/report/sentences';
import type { Cited } from '@/lib/text/platform';
import styles from './can-i-use.module.css';
import { UseGrid } from './use-grid';
import type { Answer } from './worker';

const Paragraphs = ({ title, paragraphs }: { title: string; paragraphs: Cited[][] }) =>
  paragraphs.length > 0 && (
    <Section title={title}>
      <ul className="plain-list stack">
        {paragraphs.map((sentences, index) => (
          <li key={index}>
            {sentences.map(({ text, source }) => (
              <span key={text}>
                <CitedSentence text={text.replaceAll(/--[\w-]+(?:=\S*[^\s,.])?/g, '`$&`')} source={source} />{' '}
              </span>
            ))}
          </li>
        ))}
      </ul>
    </Section>
  );

const FileTable = ({ files }: Pick<Answer, 'files'>) =>
  files.length > 0 && (
    <Section title="The oldest release for each file">
      <table className={styles.files}>
        <thead>
          <tr>
            {FILE_HEADINGS.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {files.map(([file, from, because]) => (
            <tr key={file}>
              <th scope="row">{file}</th>
              <td>{from}</td>
              <td>{because}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Section>
  );

export function Results({ answer, reveal }: { answer: Answer; reveal: Reveal }) {
  const { ownCluster, warnings, rows, releases, requests, platforms, files, notJudged, scope, cut, markdown } = answer;
  return (
    <>
      {ownCluster && (
        <p>
          <strong>Your cluster:</strong> {ownCluster}
        </p>
      )}
      {warnings.map(({ file, line, message }) => (
        <p key={`${file} ${message}`} className="notice">
          {message} <LineButton file={file!} line={line!} reveal={reveal} />
        </p>
      ))}
      {rows.length > 0 && <UseGrid rows={rows} releases={releases} reveal={reveal} />}
      <Notice>{cut && 'The lists are too long to show whole. The Markdown copy has everything.'}</Notice>
      <Paragraphs title={requestsTitle(answer).replace("'", '’')} paragraphs={requests} />
      <Paragraphs title="Platform" paragraphs={platforms.map((one) => [one])} />
      <FileTable files={files} />
      {notJudged.length > 0 && (
        <Section title="Not judged">
          <ul className="plain-list stack">
            {notJudged.map((one, index) => (
              <li key={index}>
                {notJudgedText(one)} <LineButton file={one.file} line={one.line} reveal={reveal} /> {one.others}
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
