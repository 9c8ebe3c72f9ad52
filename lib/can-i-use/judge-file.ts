import { InputError, LIMITS } from '@/lib/input/limits';
import type { Input } from '@/lib/input/model';
import { isChart, templatesOf, type Chart } from './chart';
import { manifestsIn, Unjudged, UNRENDERED, type Manifest } from '@/lib/input/objects';
import { embeddedIn, patchesIn, type Embedded } from './embedded';
import { builtInKind } from './kinds';
import type { NotJudged, Use } from './model';
import type { Part } from '@/lib/input/part';
import { isExported, usesIn, type Judges } from './uses';

export interface Findings {
  /** For each object that was judged: its file, or the chart's template that made it; and its uses. */
  objects: { source: string; uses: Use[] }[];
  notJudged: NotJudged[];
  charts: Chart[];
  /** An API server printed some object. */
  exported: boolean;
  /** Of some document, only a template or a patch was judged. */
  partly: boolean;
}

export const noFindings = (): Findings => ({ objects: [], notJudged: [], charts: [], exported: false, partly: false });

const ERROR_KEY = /^(?:errors?\b.*|\d{3}|message|Unable to .*)$/i;

/** Most documents without a kind are some other program's. These were meant to be manifests, and must not pass. */
function faultOf(document: Part): Unjudged | null {
  const has = (key: string) => document.get(key) !== undefined;
  const [first] = document.children.keys();
  if (!document.parent && (document.shape === 'scalar' || ERROR_KEY.test(String(first)))) {
    return new Unjudged('unparsed', 'It reads like a saved message, and is no manifest.');
  }
  const lacked = ['apiVersion', 'kind'].find((key) => !document.get(key)?.text);
  const isMeant = has('metadata')
    ? ['apiVersion', 'kind', 'spec'].some(has)
    : has('spec') && ['apiVersion', 'kind'].some(has);
  return isMeant ? new Unjudged('malformed', `It has no ${lacked}, so no API server takes it.`) : null;
}

type Identity = Pick<NotJudged, 'kind' | 'name'> & { apiVersion: string };

class FileJudge {
  readonly found = noFindings();
  entries = 0;
  private readonly file: string;
  private readonly templateAt: ReturnType<typeof templatesOf>;

  constructor(
    { file, text }: Input,
    private readonly judges: Judges,
  ) {
    this.file = file;
    this.templateAt = templatesOf(text);
  }

  private passOver(line: number, { kind, name }: Identity, { cause, reason }: Unjudged): void {
    this.found.notJudged.push({ file: this.file, line, kind, name, cause, reason });
    this.entries++;
  }

  /** False where none of them could be judged. */
  private judge(line: number, identity: Identity, parts: Embedded[]): boolean {
    const { apiVersion, kind, name } = identity;
    const uses = parts.flatMap(({ context, ...part }) => {
      if ('unjudged' in part) return (this.passOver(part.line, identity, part.unjudged), []);
      return usesIn(part.typed, context.top, this.judges).map(({ offset, path, ...use }) => ({
        ...{ file: this.file, line: context.lineAt(offset), apiVersion, kind: kind ?? 'Patch', name },
        ...{ path: context.prefix + path, ...use },
      }));
    });
    if (parts.some((part) => 'typed' in part))
      this.found.objects.push({ source: this.templateAt(line) ?? this.file, uses });
    this.found.partly ||= parts.some((part) => 'typed' in part && part.typed.embedded);
    this.entries += uses.length;
    return parts.length > 0;
  }

  private readOther({ value, unjudged, offset, lineAt }: Extract<Manifest, { unjudged: Unjudged }>): void {
    const nameless = { apiVersion: '', kind: null, name: null };
    if (value && isChart(value)) {
      const promise = value.get('kubeVersion');
      const chart = { file: this.file, name: value.get('name')!.text! };
      if (promise?.text) this.found.charts.push({ ...chart, line: lineAt(promise.offset), kubeVersion: promise.text });
    } else if (!value || !this.judge(lineAt(offset), nameless, patchesIn(value, lineAt, this.judges.data))) {
      this.passOver(lineAt(offset), nameless, (value && faultOf(value)) ?? unjudged);
    }
  }

  read(manifest: Manifest): void {
    if ('unjudged' in manifest) return this.readOther(manifest);
    const { object, apiVersion, kind, lineAt } = manifest;
    const metadata = object.get('metadata');
    const identity = { apiVersion, kind, name: (metadata?.get('name') ?? metadata?.get('generateName'))?.text ?? null };
    const line = lineAt(object.offset);
    const builtIn = identity.name?.includes('{{') ? UNRENDERED : builtInKind(apiVersion, kind, this.judges.data);
    try {
      if (builtIn instanceof Unjudged) {
        const parts = builtIn.cause === 'custom-resource' ? embeddedIn(object, lineAt, this.judges.data) : [];
        if (!this.judge(line, identity, parts)) this.passOver(line, identity, builtIn);
        return;
      }
      this.judge(line, identity, [
        { context: { top: object, prefix: '', lineAt, depth: 0 }, typed: { object, builtIn } },
      ]);
      this.found.exported ||= isExported(object) || Boolean(object.get('status')?.children.size);
    } catch (error) {
      if (!(error instanceof Unjudged)) throw error;
      this.passOver(line, identity, error);
    }
  }
}

/** Throws an `InputError` past the limits, or past `room` entries. */
export function judgeFile(input: Input, judges: Judges, room: number): Findings & { entries: number } {
  const judge = new FileJudge(input, judges);
  for (const manifest of manifestsIn(input.text)) {
    if (judge.entries > room)
      throw new InputError(`it takes the answer past ${LIMITS.settings.toLocaleString('en')} entries.`);
    judge.read(manifest);
  }
  return { ...judge.found, entries: judge.entries };
}
