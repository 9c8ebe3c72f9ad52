import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { isEqual } from 'es-toolkit';
import { useEffect, useState, useSyncExternalStore } from 'react';
import { LIMITS, tooLarge } from '@/lib/input/limits';
import type { Input } from '@/lib/input/model';
import { PASTED, type Draft, type DraftStore, type Job, type Place } from './draft-store';

/** What an example or a link puts in the editor. Without text, it only changes the options. */
export interface Sample<Options> {
  text?: string;
  options: Partial<Options>;
}

const UNSAVED = 'This browser cannot keep so much text, or keeps none: a reload will lose it.';

export const isBlank = (inputs: Input[]): boolean => inputs.length === 1 && inputs[0]!.text.trim() === '';
export const isText = ({ text }: Input): boolean => !text.includes('\0');

const textOf = async (file: File): Promise<string> => legacyHookDecode(new Uint8Array(await file.arrayBuffer()));

/** The user's work so far, with what is in the editor. */
const kept = <Options>({ job, earlier, own }: Draft<Options>): Job<Options>[] =>
  own && !isBlank(job.inputs) ? [...earlier.filter(({ inputs }) => !isEqual(inputs, job.inputs)), job] : earlier;

function showing<Options>(draft: Draft<Options>, sample: Sample<Options>, own = false): Partial<Draft<Options>> {
  const options = { ...draft.job.options, ...sample.options };
  if (!sample.text) return { job: { ...draft.job, options }, fixed: [] };
  const job = { inputs: [{ file: PASTED, text: sample.text }], options };
  return { job, open: PASTED, earlier: kept(draft), own, fixed: [] };
}

/** Steps back to the latest of the earlier texts. What was in the editor comes round again after the oldest. */
function restored<Options>({ job, earlier, own, fixed }: Draft<Options>): Partial<Draft<Options>> {
  const rest = earlier.slice(0, -1);
  const isWork = own && fixed.length === 0 && !isBlank(job.inputs);
  return { job: earlier.at(-1) ?? job, earlier: isWork ? [job, ...rest] : rest, own: true, fixed: [], open: PASTED };
}

/** A browser gives no folder, so two files may have one name. Its end stays, since that tells how to read it. */
function freeName({ file, text }: Input, inputs: Input[]): string {
  const isTaken = (name: string) => name === PASTED || inputs.some((one) => one.file === name && one.text !== text);
  let name = file;
  for (let copy = 2; isTaken(name); copy++) name = `copy ${copy}/${file}`;
  return name;
}

/** The text and files of a page, kept over reloads. `readLink` reads the address's fragment, and must not change. */
export function useDraft<Options>(store: DraftStore<Options>, readLink?: (fragment: string) => Sample<Options> | null) {
  const { draft, saved } = useSyncExternalStore(store.subscribe, store.get, store.getOnServer);
  const [problem, setProblem] = useState('');

  useEffect(() => {
    function follow() {
      const fragment = window.location.hash;
      if (fragment === store.get().draft.fragment) return;
      const sample = readLink?.(fragment);
      store.update((old) => ({ ...(sample && showing(old, sample, true)), fragment }));
    }
    follow();
    window.addEventListener('hashchange', follow);
    return () => window.removeEventListener('hashchange', follow);
  }, [store, readLink]);

  function changeInputs(change: (inputs: Input[]) => Input[], open: string) {
    setProblem('');
    store.update(({ job }) => ({ job: { ...job, inputs: change(job.inputs) }, open, own: true, fixed: [] }));
  }

  /** A file that cannot be read leaves the others to be judged. */
  async function add(files: File[]) {
    const before = store.get().draft;
    const [read, problems] = [[] as Input[], [] as string[]];
    let size = before.job.inputs.reduce((sum, { text }) => sum + text.length, 0);
    for (const chosen of files) {
      const fits = size + chosen.size <= LIMITS.inputBytes;
      const text = fits ? await textOf(chosen).catch(() => null) : null;
      if (text !== null) read.push({ file: chosen.name, text, optional: true });
      else if (fits) problems.push(`${chosen.name} could not be read. If it is a folder, drop the files in it.`);
      else problems.push(tooLarge(chosen.name).message);
      size += text?.length ?? 0;
    }

    // The user may have typed on while the files were read: their text and their editor stay.
    const now = store.get().draft;
    const inputs = [...now.job.inputs];
    let { open } = now;
    for (const input of read) {
      const file = freeName(input, inputs);
      if (!inputs.some((one) => one.file === file)) inputs.push({ ...input, file });
      if (file !== input.file)
        problems.push(`Another ${input.file} was here, so the new one is ${file}. Both are checked.`);
      if (isText(input) && now.job.inputs === before.job.inputs && now.open === before.open) open = file;
    }
    changeInputs(() => inputs, open);
    setProblem(problems.slice(0, 3).join(' '));
  }

  return {
    ...draft,
    problem: problem || (saved ? '' : UNSAVED),
    add,
    setOpen: (open: string) => store.update(() => ({ open })),
    show: (sample: Sample<Options>) => store.update((old) => showing(old, sample)),
    edit: (file: string, text: string) =>
      changeInputs((inputs) => inputs.map((input) => (input.file === file ? { ...input, text } : input)), file),
    remove: (files: string[]) => changeInputs((inputs) => inputs.filter(({ file }) => !files.includes(file)), PASTED),
    applyFix: (inputs: Input[], fixed: string[]) =>
      store.update((old) => ({ job: { ...old.job, inputs }, earlier: kept({ ...old, own: true }), own: true, fixed })),
    restore: () => store.update(restored),
    setPlace: (place: Place | null) => store.update(() => ({ place })),
  };
}

export type DraftControls<Options> = ReturnType<typeof useDraft<Options>>;
