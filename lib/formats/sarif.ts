import { createHash } from 'node:crypto';
import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { memoize } from 'es-toolkit';
import { version } from '../../package.json';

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

export interface SarifRun {
  rules: SarifRule[];
  /** The most pressing first. */
  results: SarifResult[];
  /** The files that the results are in. */
  inputs: { file: string; text: string }[];
  notices: string[];
  /** False if some input could not be read. */
  complete: boolean;
  properties: object;
}

// GitHub's code scanning refuses a run with more.
const MOST_RESULTS = 25_000;

/** Brackets make links in a SARIF message, and braces placeholders. */
const plain = (text: string) => ({ text: text.replace(/[[\]\\]/g, '\\$&').replace(/[{}]/g, '$&$&') });

/** Code scanning wants a path relative to the checkout, and shows no result in a file that is named by a link. */
function uriOf(file: string): string {
  const steps = path.relative('.', existsSync(file) ? realpathSync(file) : file).split(path.sep);
  return steps[0] === '..' ? pathToFileURL(file).href : steps.map(encodeURIComponent).join('/');
}

/** A SARIF 2.1.0 log, with the properties that GitHub's code scanning requires. */
export function sarifLog({ rules, results, inputs, notices, complete, properties }: SarifRun) {
  const texts = new Map(inputs.map(({ file, text }) => [file, text]));
  const linesOf = memoize((file: string) => texts.get(file)?.split(/\r\n?|\n/) ?? []);
  const uriFor = memoize(uriOf);
  const seen = new Map<string, number>();

  function resultOf({ ruleId, level, message, file, line, identity, properties }: SarifResult) {
    const uri = uriFor(file);
    const hash = createHash('sha256').update(`${uri}\n${ruleId}\n${identity}`).digest('hex').slice(0, 16);
    seen.set(hash, (seen.get(hash) ?? 0) + 1);
    const endColumn = (linesOf(file)[line - 1]?.length ?? 0) + 1;
    const region = { startLine: line, startColumn: 1, endLine: line, endColumn };
    return {
      ruleId,
      level,
      message: plain(message),
      locations: [{ physicalLocation: { artifactLocation: { uri }, region } }],
      partialFingerprints: { primaryLocationLineHash: `${hash}:${seen.get(hash)}` },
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
