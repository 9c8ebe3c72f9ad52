import { attempt } from 'es-toolkit';
import type { Collector } from './collector';
import type { Excerpt } from './excerpt';
import { locked, type Scope } from './scope';

const ENCODED = 'It is encoded, in base64 or as a URL.';

/** Content that declares itself base64. Compressed content is a gap where it is known to be a file of the node's. */
export function readBase64(source: Excerpt, scope: Scope, found: Collector, { isFile = false } = {}): void {
  const [, text] = attempt(() => atob(source.text));
  if (text?.startsWith('\x1f\x8b') && (isFile || scope.component))
    found.gap('language', source.range().start, 'This content is compressed, and was not read. Check it unpacked.');
  else if (text && !/[\0-\x08]/.test(text))
    found.readText(source.standingFor(text.replaceAll('\r\n', '\n')), locked(scope, ENCODED));
}

/** Ignition and MachineConfig keep a file's content in a `data:` URL. False for any other text. */
export function readDataUrl(source: Excerpt, scope: Scope, found: Collector): boolean {
  const lead = /^data:[^,\s]{0,100},/.exec(source.text)?.[0];
  if (!lead) return false;
  const data = source.slice(lead.length);
  const decode = ([, code]: RegExpExecArray) => String.fromCharCode(parseInt(code!, 16));
  if (lead.endsWith('base64,')) readBase64(data, scope, found);
  else found.readText(data.replace(/%([0-7][\da-f])/gi, decode), locked(scope, ENCODED));
  return true;
}
