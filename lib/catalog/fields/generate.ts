import { groupBy, sortBy, uniq } from 'es-toolkit';
import { unversioned, type Member, type Span } from '@/lib/lifecycle/api';
import { addMinors, compareVersions } from '@/lib/lifecycle/version';
import type { ReleaseApi } from '@/lib/sources/api-types';
import type { GeneratedFields } from './rows';

export type ReadRelease = ReleaseApi & { release: string; preRelease: string | null };

/** Runs of `some`. One that touches an end of `all` is left open there. */
function spansOf(some: string[], all: string[]): Span[] {
  const spans: Required<Span>[] = [];
  for (const release of some) {
    const last = spans.at(-1);
    if (last && addMinors(last.to, 1) === release) last.to = release;
    else spans.push({ from: release, to: release });
  }
  return spans.map(({ from, to }) => ({ ...(from !== all[0] && { from }), ...(to !== all.at(-1) && { to }) }));
}

function kindRows(read: ReadRelease[]): GeneratedFields['api-kinds'] {
  const all = read.map(({ release }) => release);
  const seen = read.flatMap(({ release, kinds }) => kinds.map((kind) => ({ ...kind, release })));
  const rows = Object.values(groupBy(seen, ({ type }) => type)).map((sightings) => {
    const { apiVersion, kind, type, introduced, removed } = sightings.at(-1)!;
    const living = sightings.filter((one) => !one.removed || compareVersions(one.release, one.removed) < 0);
    if (living.length === 0) {
      return { apiVersion, kind, type: null, served: [{ from: introduced, to: addMinors(removed!, -1) }] };
    }
    const releases = living.map(({ release }) => release);
    return { apiVersion, kind, type, served: spansOf(releases, all).map((span) => ({ from: introduced, ...span })) };
  });
  return sortBy(rows, ['apiVersion', 'kind']);
}

/** Where a member's type was given a new name, the old type answers for the new in the releases before. */
function withRenamedTypes(read: ReadRelease[]): ReadRelease[] {
  const filled = read.map((one) => ({ ...one, types: new Map(one.types) }));
  for (let index = filled.length - 2; index >= 0; index--) {
    const { types } = filled[index]!;
    for (const [name, members] of types) {
      for (const [key, { type }] of members) {
        const newer = filled
          .findLast((one) => one.types.get(name)?.has(key))!
          .types.get(name)!
          .get(key)!.type;
        if (type && newer && !types.has(newer)) types.set(newer, types.get(type)!);
      }
    }
  }
  return filled;
}

function typeRows(read: ReadRelease[], roots: string[]): GeneratedFields['api-types'] {
  const rows = new Map<string, Record<string, Member>>();
  function add(type: string): void {
    if (rows.has(type)) return;
    const members: Record<string, Member> = {};
    rows.set(type, members);
    const having = read.filter(({ types }) => types.has(type));
    const all = having.map(({ release }) => release);
    for (const [key, { gates, ...member }] of new Map(having.flatMap(({ types }) => [...types.get(type)!]))) {
      const some = having.filter(({ types }) => types.get(type)!.has(key)).map(({ release }) => release);
      members[key] = { ...member, ...(some.length < all.length && { in: spansOf(some, all) }) };
      if (member.type) add(member.type);
    }
  }
  roots.forEach(add);
  return sortBy(
    Array.from(rows, ([type, members]) => ({ type, members })),
    ['type'],
  );
}

function gateRows(read: ReadRelease[], kept: Set<string>): GeneratedFields['api-gates'] {
  const mentions = read
    .flatMap(({ kinds, types }) => [
      ...kinds.map(({ type, gates }) => ({ type, path: '', gates })),
      ...[...types].flatMap(([type, members]) => Array.from(members, ([path, { gates }]) => ({ type, path, gates }))),
    ])
    .filter(({ type, gates }) => kept.has(type) && gates.length > 0)
    .map((mention) => ({ ...mention, type: unversioned(mention.type) }));
  const rows = Object.values(groupBy(mentions, ({ type, path }) => `${type} ${path}`)).map((same) => ({
    ...same[0]!,
    gates: uniq(same.flatMap(({ gates }) => gates)),
  }));
  return sortBy(rows, ['type', 'path']);
}

/** Folds the API types of consecutive minors, oldest first, into facts with their releases. */
export function generateFields(read: ReadRelease[]): GeneratedFields {
  const kinds = kindRows(read);
  const roots = kinds.flatMap(({ type }) => type ?? []);
  const types = typeRows(withRenamedTypes(read), roots);
  return {
    'api-releases': read.map(({ release, preRelease }) => ({ release, preRelease })),
    'api-kinds': kinds,
    'api-types': types,
    'api-gates': gateRows(read, new Set(types.map(({ type }) => type))),
  };
}
