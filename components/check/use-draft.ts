import { useEffect, useState, useSyncExternalStore } from 'react';
import { LIMITS, tooLarge } from '@/lib/check/limits';
import type { Input } from '@/lib/check/model';
import { PASTED, type Draft, type DraftStore } from './draft-store';

/** What an example or a link puts in the editor. Without text, it only changes the options. */
export interface Sample<Options> {
  text?: string;
  options: Partial<Options>;
}

const UNSAVED = 'This browser cannot keep so much text, or keeps none: a reload will lose it.';

export const isBlank = (inputs: Input[]): boolean => inputs.length === 1 && inputs[0]!.text.trim() === '';
export const isText = ({ text }: Input): boolean => !text.includes('\0');

function showing<Options>({ job, setAside, edited }: Draft<Options>, sample: Sample<Options>): Partial<Draft<Options>> {
  const options = { ...job.options, ...sample.options };
  if (!sample.text) return { job: { ...job, options } };
  return {
    job: { inputs: [{ file: PASTED, text: sample.text }], options },
    open: PASTED,
    setAside: edited && !isBlank(job.inputs) ? job : setAside,
    edited: false,
  };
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
      store.update((old) => ({ ...(sample && showing(old, sample)), fragment }));
    }
    follow();
    window.addEventListener('hashchange', follow);
    return () => window.removeEventListener('hashchange', follow);
  }, [store, readLink]);

  function changeInputs(change: (inputs: Input[]) => Input[], open: string) {
    setProblem('');
    store.update(({ job }) => ({ job: { ...job, inputs: change(job.inputs) }, open, edited: true }));
  }

  /** A file replaces an earlier one of its name. One that cannot be read leaves the others to be judged. */
  async function add(files: File[]) {
    const inputs = new Map(store.get().draft.job.inputs.map((input) => [input.file, input]));
    const [names, problems] = [new Set([PASTED]), [] as string[]];
    let { open } = store.get().draft;
    for (const chosen of files) {
      let file = chosen.name;
      for (let copy = 2; names.has(file); copy++) file = `${chosen.name} (${copy})`;
      names.add(file);
      const size = [...inputs.values()].reduce(
        (sum, one) => sum + (one.file === file ? 0 : one.text.length),
        chosen.size,
      );
      const text = size > LIMITS.inputBytes ? null : await chosen.text().catch(() => null);
      if (text !== null) inputs.set(file, { file, text, optional: true });
      else if (size > LIMITS.inputBytes) problems.push(tooLarge(file).message);
      else problems.push(`${file} could not be read. If it is a folder, drop the files in it.`);
      if (text !== null && isText({ file, text })) open = file;
    }
    changeInputs(() => [...inputs.values()], open);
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
    replace: (inputs: Input[]) => store.update(({ job }) => ({ job: { ...job, inputs }, setAside: job, edited: true })),
    restore: () =>
      store.update(({ job, setAside }) => ({ job: setAside ?? job, setAside: null, edited: true, open: PASTED })),
  };
}

export type DraftControls<Options> = ReturnType<typeof useDraft<Options>>;
