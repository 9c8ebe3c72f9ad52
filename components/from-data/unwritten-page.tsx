import type { ReactNode } from 'react';
import { compareDataOf } from '@/components/compare/compare-data';
import { CompareView } from '@/components/compare/compare-view';
import { NotePage } from '@/components/notes/note-page';
import { releasePage } from '@/components/releases/release-page';
import { Missing } from '@/components/ui/missing';
import { PageQuery } from '@/components/ui/page-query';
import { explainMissing } from '@/lib/queries/missing';
import { RequestError, requireGate, requireSig, requireTarget } from '@/lib/queries/requests';
import { pullRequestIn } from '@/lib/search/query';
import { noteTitle } from '@/lib/text/notes';
import { releaseTitle } from '@/lib/text/release';
import { digestPath, gatePath, kepPath, notePath, sigPath } from '@/lib/urls';
import { loadCatalog, loadNotes } from './catalog';
import { requireKep } from '@/lib/queries/keps';

/** A page drawn here, or the address of the written one that was meant. */
type Unwritten = { title: string; page: ReactNode } | { movedTo: string };

async function notePage(id: string): Promise<Unwritten | undefined> {
  const [{ catalog }, notes, pr] = [await loadCatalog(), await loadNotes(), pullRequestIn(id) ?? NaN];
  const note = notes.find((one) => one.id === id) ?? notes.find(({ prs, article }) => !article && prs.includes(pr));
  if (note && (note.article || note.id !== id)) return { movedTo: notePath(note) };
  return note && { title: noteTitle(note), page: <NotePage note={note} catalog={catalog} /> };
}

async function find([section, name = '', ...rest]: string[]): Promise<Unwritten | undefined> {
  const { catalog, today } = await loadCatalog();
  const route = [section, ...rest].join('/');
  if (route === 'gates') return { movedTo: gatePath(requireGate(catalog, name).name) };
  if (route === 'keps') return { movedTo: kepPath(requireKep(catalog, name).number) };
  if (route === 'sigs') return { movedTo: sigPath(requireSig(catalog, name)) };
  if (route === 'releases/digest') return { movedTo: digestPath(requireTarget(catalog, name).minor) };
  if (route === 'notes') return notePage(name);
  if (route === 'releases') {
    const { version, view } = releasePage(catalog, name, today);
    return { title: releaseTitle(version, []), page: <PageQuery>{view}</PageQuery> };
  }
  if (route === 'compare') {
    const data = compareDataOf(catalog, name);
    return {
      title: `Kubernetes ${data.from.version} to ${data.to.version}`,
      page: (
        <PageQuery>
          <CompareView {...data} />
        </PageQuery>
      ),
    };
  }
}

/** A static host answers with 404.html for every page that was not written: aliases, patches, wide comparisons. */
export async function unwrittenPage(segments: string[]): Promise<Unwritten> {
  try {
    const found = await find(segments);
    if (found) return found;
  } catch (error) {
    if (!(error instanceof RequestError)) throw error;
  }
  const explanation = explainMissing((await loadCatalog()).catalog, segments[0]!, segments[1]!);
  return { title: 'Not found', page: <Missing {...explanation} /> };
}
