import { countBy, uniq } from 'es-toolkit';
import { UNKNOWN_SIG, type Article, type Gate, type Kep, type Note } from '@/lib/lifecycle/model';
import { notesByGate } from '@/lib/lifecycle/notes';
import type { Authored } from '../authored';
import type { IdentifiedGate } from './identity';

type Owner = Pick<Gate, 'sig' | 'sigBasis' | 'sigReason'>;

// These labels follow the files that a pull request touches, such as tests, and say nothing of ownership.
const INCIDENTAL_LABELS = ['testing', 'release', 'docs', 'architecture'];

function ownerByLabels(notes: Note[]): Owner | null {
  const official = notes.filter((note) => note.article === null);
  const labels = official.flatMap((note) => note.sigs).filter((sig) => !INCIDENTAL_LABELS.includes(sig));
  const [first, second] = Object.entries(countBy(labels, (sig) => sig)).sort((a, b) => b[1] - a[1]);
  if (!first || first[1] === second?.[1]) return null;
  const sigReason = `Inferred from the commonest SIG label on its release notes (${first[1]} of ${official.length}).`;
  return { sig: first[0], sigBasis: 'notes', sigReason };
}

const NO_OWNER: Owner = { sig: UNKNOWN_SIG, sigBasis: 'unknown', sigReason: 'No KEP or release note shows its owner.' };

/** A catalog row first, since it exists to settle what the KEPs leave open; then a KEP; then the notes' labels. */
export function assignOwners(
  gates: IdentifiedGate[],
  sources: { keps: Kep[]; notes: Note[]; articles: Article[]; rows: Authored['owners'] },
): Omit<Gate, 'fate' | 'prerequisites'>[] {
  const kepOf = new Map(sources.keps.map((kep) => [kep.number, kep]));
  const rowOf = new Map(sources.rows.map((row) => [row.gate, row]));
  const articleSig = new Map(sources.articles.map((article) => [article.slug, article.sig]));
  const notesOf = notesByGate(sources.notes);
  // Participants are typed freely; a real SIG owns some KEP or labels some note.
  const realSigs = new Set([...sources.keps.map((kep) => kep.sig), ...sources.notes.flatMap((note) => note.sigs)]);

  return gates.map((gate) => {
    const keps = gate.keps.flatMap((number) => kepOf.get(number) ?? []);
    const [row, kep, notes] = [rowOf.get(gate.name), keps[0], notesOf.get(gate.name) ?? []];
    const owner: Owner = row
      ? { sig: row.sig, sigBasis: 'catalog', sigReason: row.reason }
      : kep
        ? { sig: kep.sig, sigBasis: 'kep', sigReason: `It owns KEP-${kep.number}.` }
        : (ownerByLabels(notes) ?? NO_OWNER);
    const involved = [
      ...keps.flatMap(({ sig, participatingSigs }) => [sig, ...participatingSigs]),
      ...notes.flatMap(({ article }) => (article && articleSig.get(article)) || []),
    ];
    const involvedSigs = uniq(involved).filter((sig) => sig !== owner.sig && realSigs.has(sig));
    return { ...gate, ...owner, involvedSigs: involvedSigs.sort() };
  });
}
