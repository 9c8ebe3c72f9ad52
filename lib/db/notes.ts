import { groupBy } from 'es-toolkit';
import type { Note } from '@/lib/lifecycle/model';
import { database, inOneRevision } from './client';
import type { Prisma } from './generated/client';
import { matchExpression, type NoteFilter } from './search-terms';

const NEWEST_FIRST = { recency: 'asc' } as const;

/** Call it inside `inOneRevision`. */
export async function readNotes(
  where: Prisma.NoteWhereInput,
  orderBy: Prisma.NoteOrderByWithRelationInput = NEWEST_FIRST,
): Promise<Note[]> {
  const rows = await database().note.findMany({ where, orderBy });
  const links = await database().noteLink.findMany({ where: { note: where }, orderBy: { id: 'asc' } });
  const linksOf = groupBy(links, (link) => link.noteId);
  return rows.map(
    ({ id, key, recency, ...note }) =>
      ({ id: key, ...note, links: (linksOf[id] ?? []).map(({ id, noteId, ...link }) => link) }) as Note,
  );
}

export const findNote = async (id: string): Promise<Note | null> =>
  (await inOneRevision(() => readNotes({ key: id })))[0] ?? null;

export const notesOfPullRequest = async (pr: number): Promise<Note[]> =>
  Number.isSafeInteger(pr)
    ? inOneRevision(async () => {
        const citations = await database().citation.findMany({ where: { pr } });
        return readNotes({ id: { in: citations.map(({ noteId }) => noteId) } });
      })
    : [];

/** The `recency` of one page of matching notes, and how many match in all. */
async function matches(expression: string, skip: number, take: number): Promise<{ page: number[]; total: number }> {
  if (!expression) {
    const oldest = await database().note.findFirst({ orderBy: { recency: 'desc' }, select: { recency: true } });
    return { page: Array.from({ length: take }, (_, index) => skip + index), total: (oldest?.recency ?? -1) + 1 };
  }
  const [found] = await database().$queryRaw<{ page: string; total: bigint }[]>`
    SELECT (SELECT count(*) FROM NoteSearch(${expression})) AS total, json_group_array(rowid) AS page
    FROM (SELECT rowid FROM NoteSearch(${expression}) ORDER BY rowid LIMIT ${take} OFFSET ${skip})`;
  return { page: JSON.parse(found!.page) as number[], total: Number(found!.total) };
}

/** Newest first. Pages count from 1. */
export function searchNotes(
  query: NoteFilter & { page: number; pageSize: number },
): Promise<{ notes: Note[]; total: number }> {
  const skip = Math.min((query.page - 1) * query.pageSize, 2 ** 30);
  return inOneRevision(async () => {
    const { page, total } = await matches(matchExpression(query), skip, query.pageSize);
    return { notes: page.length > 0 ? await readNotes({ recency: { in: page } }) : [], total };
  });
}
