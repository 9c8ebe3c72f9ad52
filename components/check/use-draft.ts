import { useEffect, useState } from 'react';
import { LIMITS, tooLarge } from '@/lib/check/limits';
import { readShared } from '@/lib/check/share';
import type { Job } from './worker';

export const PASTED = 'pasted';

/** What is being checked: the pasted text first, then any files. */
export function useDraft(newest: string) {
  const [job, setJob] = useState<Job>({ inputs: [{ file: PASTED, text: '' }], to: newest, from: null });
  const [open, setOpen] = useState(PASTED);
  const [problem, setProblem] = useState('');

  useEffect(() => {
    function follow() {
      const { to, from, text } = readShared(window.location.hash);
      if (!to && !from && !text) return;
      setJob({ inputs: [{ file: PASTED, text }], to: to || newest, from });
      setOpen(PASTED);
    }
    follow();
    window.addEventListener('hashchange', follow);
    return () => window.removeEventListener('hashchange', follow);
  }, [newest]);

  const change = (changes: Partial<Job>) => setJob((old) => ({ ...old, ...changes }));

  function edit(file: string, text: string) {
    setProblem('');
    setJob((old) => ({ ...old, inputs: old.inputs.map((input) => (input.file === file ? { file, text } : input)) }));
    setOpen(file);
  }

  function remove(file: string) {
    change({ inputs: job.inputs.filter((input) => input.file !== file) });
    setOpen(PASTED);
  }

  async function add(files: File[]) {
    setProblem('');
    const names = new Set(job.inputs.map(({ file }) => file));
    let size = job.inputs.reduce((sum, { text }) => sum + text.length, 0);
    for (const chosen of files) {
      size += chosen.size;
      if (size > LIMITS.inputBytes) return setProblem(tooLarge(chosen.name).message);
      const text = await chosen.text().catch(() => null);
      if (text === null)
        return setProblem(`${chosen.name} could not be read. If it is a folder, drop the files in it.`);
      let file = chosen.name;
      for (let copy = 2; names.has(file); copy++) file = `${chosen.name} (${copy})`;
      names.add(file);
      setJob((old) => ({ ...old, inputs: [...old.inputs, { file, text }] }));
      setOpen(file);
    }
  }

  return { job, open, problem, setOpen, change, edit, add, remove };
}
