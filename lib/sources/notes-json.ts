import { z } from 'zod';
import { asksForAction, kepsIn, type NoteEntry } from './note-entry';
import { reasonOf } from './reading';

const labels = z.array(z.string()).nullish();

const recordSchema = z.object({
  pr_number: z.number().int().positive(),
  text: z.string(),
  commit: z.string().nullish(),
  author: z.string().nullish(),
  kinds: labels,
  sigs: labels,
  documentation: z.array(z.object({ url: z.string().nullish(), description: z.string().nullish() })).nullish(),
  action_required: z.boolean().nullish(),
  do_not_publish: z.boolean().nullish(),
});

interface JsonNote extends NoteEntry {
  commit: string | null;
  /** The release team struck it out, often because the change was reverted. */
  withheld: boolean;
}

// Where an author left the note's code block open, the rest of the pull request template follows it.
const TEMPLATE = /(?:```\s{0,9})?(?:#{2,4} |\*\*)(?:Additional documentation|Does this PR introduce)|<!--/;
const NO_NOTE = /^\W*(?:none|no|n\/?a)?\W*$/i;

/** Reads the output of Kubernetes' `release-notes` tool: an object of notes by pull request number. */
export function parseNotesJson(json: string): { notes: JsonNote[]; faults: string[] } {
  const notes: JsonNote[] = [];
  const faults: string[] = [];
  for (const [key, value] of Object.entries(z.record(z.string(), z.unknown()).parse(JSON.parse(json)))) {
    const { data: record, error } = recordSchema.safeParse(value);
    if (!record) {
      faults.push(`note ${key}: ${reasonOf(error)}`);
      continue;
    }
    const text = record.text.split(TEMPLATE)[0]!.replaceAll('\r', '').trim();
    if (NO_NOTE.test(text.slice(0, 200)) && !record.do_not_publish) continue;
    const documentation = (record.documentation ?? []).flatMap(({ url, description }) => [url, description]);
    notes.push({
      text,
      prs: [record.pr_number],
      author: record.author || null,
      kinds: record.kinds ?? [],
      sigs: record.sigs ?? [],
      keps: kepsIn([text, ...documentation].join('\n')),
      actionRequired: Boolean(record.action_required) || asksForAction(text),
      commit: record.commit || null,
      withheld: Boolean(record.do_not_publish),
    });
  }
  return { notes, faults };
}
