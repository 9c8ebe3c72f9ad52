import { groupBy } from 'es-toolkit';
import type { Note } from '@/lib/lifecycle/model';
import { database } from './client';
import { Prisma } from './generated/client';
import { noteJson, validated } from './json';
import { readConsistently } from './open';
import { matchExpression } from './search-terms';

interface NoteFilter {
  q?: string | null;
  release?: string | null;
  sig?: string | null;
  kind?: string | null;
  gate?: string | null;
}

const AS_BUILT = { id: 'asc' } as const;
const AS_LISTED = { listOrder: 'asc' } as const;

const byNote = <Row extends { noteId: number }>(rows: Row[]) => groupBy(rows, (row) => row.noteId);

/** Call it inside `readConsistently`. One query for each relation is several times faster than nested reads. */
export async function readNotes(
  where: Prisma.NoteWhereInput,
  orderBy: Prisma.NoteOrderByWithRelationInput = AS_BUILT,
): Promise<Note[]> {
  const db = database();
  const related = { where: { note: where }, orderBy: AS_BUILT, omit: { id: true } } as const;
  const citations = byNote(await db.citation.findMany(related));
  const kinds = byNote(await db.noteKind.findMany(related));
  const sigs = byNote(await db.noteSig.findMany(related));
  const keps = byNote(await db.noteKep.findMany(related));
  const links = byNote(await db.noteLink.findMany(related));
  return (await db.note.findMany({ where, orderBy, omit: { listOrder: true } })).map(
    ({ id, key, ...note }) =>
      ({
        id: key,
        ...note,
        ...validated(noteJson, note),
        prs: citations[id]?.map(({ pr }) => pr) ?? [],
        kinds: kinds[id]?.map(({ kind }) => kind) ?? [],
        sigs: sigs[id]?.map(({ sig }) => sig) ?? [],
        keps: keps[id]?.map(({ number }) => number) ?? [],
        links: links[id]?.map(({ noteId, ...link }) => link) ?? [],
      }) as Note,
  );
}

export const findNote = async (id: string): Promise<Note | null> =>
  (await readConsistently(() => readNotes({ key: id })))[0] ?? null;

export const notesOfPullRequest = async (pr: number): Promise<Note[]> =>
  Number.isSafeInteger(pr)
    ? readConsistently(async () => {
        const citations = await database().citation.findMany({ where: { pr } });
        return readNotes({ id: { in: citations.map(({ noteId }) => noteId) } }, AS_LISTED);
      })
    : [];

/** Every official note of a minor, by pull request. */
export const notesOfRelease = (minor: string): Promise<Note[]> =>
  readConsistently(() => readNotes({ release: minor, article: null }));

/** In the order of `searchNotes`. */
export const allNotes = (): Promise<Note[]> => readConsistently(() => readNotes({}, AS_LISTED));

/** In SQL, since Prisma cannot join the full-text table. */
function conditionsOf({ q, release, sig, kind, gate }: NoteFilter): Prisma.Sql {
  const conditions = [
    q?.trim() && Prisma.sql`listOrder IN (SELECT rowid FROM NoteSearch(${matchExpression(q)}))`,
    release && Prisma.sql`release = ${release}`,
    sig && Prisma.sql`id IN (SELECT noteId FROM NoteSig WHERE sig = ${sig})`,
    kind && Prisma.sql`id IN (SELECT noteId FROM NoteKind WHERE kind = ${kind})`,
    gate && Prisma.sql`id IN (SELECT noteId FROM NoteLink WHERE gate = ${gate})`,
  ];
  return Prisma.join([Prisma.sql`true`, ...conditions.flatMap((condition) => condition || [])], ' AND ');
}

/** Notes with words first, then the newest. Pages count from 1. */
export function searchNotes(
  query: NoteFilter & { page: number; pageSize: number },
): Promise<{ notes: Note[]; total: number }> {
  const skip = Math.min((query.page - 1) * query.pageSize, 2 ** 30);
  const matching = Prisma.sql`FROM Note WHERE ${conditionsOf(query)}`;
  return readConsistently(async () => {
    const [counted] = await database().$queryRaw<{ total: bigint }[]>`SELECT count(*) AS total ${matching}`;
    const page = await database().$queryRaw<{ id: number }[]>`
      SELECT id ${matching} ORDER BY listOrder LIMIT ${query.pageSize} OFFSET ${skip}`;
    const notes = await readNotes({ id: { in: page.map(({ id }) => Number(id)) } }, AS_LISTED);
    return { notes, total: Number(counted!.total) };
  });
}
