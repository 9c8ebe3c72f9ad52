// The lines of standard output that a GitHub runner obeys.
import { randomUUID } from 'node:crypto';
import { fileURLToPath } from 'node:url';

/** @typedef {ReturnType<typeof import('../../lib/formats/sarif').sarifLog>} SarifLog */

const LEVELS = { error: 'error', warning: 'warning', note: 'notice' };

/** The runner decodes only its own few escapes, so any other control character is shown, and not obeyed. */
const escapeMessage = (/** @type {string} */ text) =>
  text.replace(/[%\p{Cc}\u2028-\u202e\u2066-\u2069]/gu, encodeURIComponent);
const escapeProperty = (/** @type {string} */ text) => escapeMessage(text).replace(/[:,]/g, encodeURIComponent);

/** @param {string} level @param {string} message @param {Record<string, string | number>} properties */
export function annotation(level, message, properties = {}) {
  const pairs = Object.entries({ title: 'Gatewatch', ...properties }).map(
    ([name, value]) => `${name}=${escapeProperty(String(value))}`,
  );
  return `::${level} ${pairs.join(',')}::${escapeMessage(message)}`;
}

/** A report quotes the checked files, whose text must not be obeyed. @param {string} text */
export function inert(text) {
  const token = randomUUID();
  return `::stop-commands::${token}\n${text}\n::${token}::`;
}

/** Undoes SARIF's escapes of brackets and braces. @param {string} text */
const plainMessage = (text) => text.replace(/\\([[\]\\])|([{}])\2/g, '$1$2');

/** @param {SarifLog} log */
export const annotationsOf = ({ runs }) =>
  runs
    .flatMap(({ results }) => results)
    .flatMap(({ ruleId, level, message, locations }) =>
      locations.map(
        ({
          physicalLocation: {
            artifactLocation: { uri },
            region,
          },
        }) =>
          annotation(LEVELS[level], plainMessage(message.text), {
            title: `Gatewatch: ${ruleId}`,
            file: uri.startsWith('file:') ? fileURLToPath(uri) : decodeURIComponent(uri),
            line: region.startLine,
          }),
      ),
    );
