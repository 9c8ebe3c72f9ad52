import { memoize } from 'es-toolkit';
import { version } from '../../package.json';
import { terminalText } from './terminal';

export type SarifLevel = 'error' | 'warning' | 'note';

export interface SarifRule {
  id: string;
  level: SarifLevel;
  title: string;
  description: string;
  help: string;
}

export interface SarifResult {
  ruleId: string;
  level: SarifLevel;
  message: string;
  file: string;
  line: number;
  /** What it is about, in words that stay the same when lines move or the message changes. */
  identity: string;
  properties: object;
}

export interface SarifSource {
  file: string;
  text: string;
  /** Where it differs from the file's name. */
  uri?: string;
}

interface SarifRun {
  /** An upload replaces the last one of its category. */
  category?: 'check' | 'can-i-use';
  rules: SarifRule[];
  /** The most pressing first. */
  results: SarifResult[];
  /** The files that the results are in. */
  inputs: SarifSource[];
  notices: string[];
  /** False if some input could not be read. */
  complete: boolean;
  properties: object;
}

// GitHub's code scanning refuses a run with more.
const MOST_RESULTS = 25_000;

/** Brackets make links in a SARIF message, and braces placeholders. */
const plain = (text: string) => ({
  text: terminalText(text)
    .replace(/[[\]\\]/g, '\\$&')
    .replace(/[{}]/g, '$&$&'),
});

/** A SARIF 2.1.0 log, with the properties that GitHub's code scanning requires. */
export function sarifLog({ category = 'can-i-use', rules, results, inputs, notices, complete, properties }: SarifRun) {
  const sources = new Map(inputs.map((input) => [input.file, input]));
  const linesOf = memoize((file: string) => sources.get(file)?.text.split(/\r\n?|\n/) ?? []);
  const seen = new Map<string, number>();

  function resultOf({ ruleId, level, message, file, line, identity, properties }: SarifResult) {
    const uri = sources.get(file)?.uri ?? file.split('/').map(encodeURIComponent).join('/');
    const fingerprint = `${uri} ${ruleId} ${identity}`;
    seen.set(fingerprint, (seen.get(fingerprint) ?? 0) + 1);
    const endColumn = (linesOf(file)[line - 1]?.length ?? 0) + 1;
    const region = { startLine: line, startColumn: 1, endLine: line, endColumn };
    return {
      ruleId,
      level,
      message: plain(message),
      locations: [{ physicalLocation: { artifactLocation: { uri }, region } }],
      // `primaryLocationLineHash` is GitHub's own: upload-sarif computes it where it is missing.
      partialFingerprints: { 'gatewatch/v1': `${fingerprint}:${seen.get(fingerprint)}` },
      properties,
    };
  }

  const cut = results.length > MOST_RESULTS ? [`Only the first ${MOST_RESULTS} results are given.`] : [];
  const run = {
    tool: {
      driver: {
        name: 'Gatewatch',
        version,
        semanticVersion: version,
        rules: rules.map(({ id, level, title, description, help }) => ({
          id,
          shortDescription: { text: title },
          fullDescription: { text: description },
          help: { text: help },
          defaultConfiguration: { level },
        })),
      },
    },
    automationDetails: { id: `gatewatch-${category}/` },
    invocations: [
      {
        executionSuccessful: complete,
        toolExecutionNotifications: [...notices, ...cut].map((text) => ({ level: 'note', message: plain(text) })),
      },
    ],
    columnKind: 'utf16CodeUnits',
    results: results.slice(0, MOST_RESULTS).map(resultOf),
    properties,
  };
  return { $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] };
}
