import { unescape } from 'node:querystring';
import type { Metadata } from 'next';
import { notFound, redirect } from 'next/navigation';
import { cache } from 'react';
import { pageMetadata } from '@/app/page-metadata';
import { whenStatic } from '@/app/page-request';
import { NotePage } from '@/components/notes/note-page';
import { withCurrent } from '@/lib/db/current';
import { findNote, notesOfPullRequest } from '@/lib/db/notes';
import { pullRequestIn } from '@/lib/search/query';
import { noteTitle, sentenceFromFacts } from '@/lib/text/notes';
import { notePath } from '@/lib/urls';

interface Props {
  params: Promise<{ id: string }>;
}

export const generateStaticParams = () =>
  whenStatic(({ catalog }) => catalog.notes.flatMap(({ id, article }) => (article ? [] : { id })));

const load = cache((id: string) =>
  withCurrent(async ({ catalog }) => {
    const pr = pullRequestIn(id);
    const note = (await findNote(id)) ?? (pr && (await notesOfPullRequest(pr)).find(({ article }) => !article));
    return { note: note || notFound(), catalog };
  }),
);

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { note } = await load(unescape((await params).id));
  const description = note.gist?.replaceAll('`', '') ?? sentenceFromFacts(note);
  return pageMetadata({ title: noteTitle(note), description, path: notePath(note) });
}

export default async function Page({ params }: Props) {
  const id = unescape((await params).id);
  const { note, catalog } = await load(id);
  if (note.id !== id || note.article) redirect(notePath(note));
  return <NotePage note={note} catalog={catalog} />;
}
