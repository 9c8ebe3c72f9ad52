import { CopyButton } from '@/components/ui/copy-button';
import { factList, Facts } from '@/components/ui/facts';
import { Link } from '@/components/ui/link';
import { Commas, KepLink, OutsideLink, ReleaseLink } from '@/components/ui/links';
import { Section } from '@/components/ui/section';
import type { Note } from '@/lib/lifecycle/model';
import { hasWords } from '@/lib/lifecycle/notes';
import type { CatalogIndex } from '@/lib/search/catalog-index';
import { kindName, noteTitle, textCredit } from '@/lib/text/notes';
import { sigName } from '@/lib/text/wording';
import { notePath, withQuery } from '@/lib/urls';
import { LinkedGates } from './linked-gates';
import { NoteBody, NoteCard, PullRequests } from './note-card';

const NoteFacts = ({ note, catalog }: { note: Note; catalog: CatalogIndex }) => (
  <Facts
    facts={{
      Release: <ReleaseLink version={note.release} catalog={catalog} />,
      'Also in': note.backports.join(', '),
      'Pull request': note.prs.length > 0 && <PullRequests prs={note.prs} />,
      Author: note.author && (
        <OutsideLink url={`https://github.com/${encodeURIComponent(note.author)}`}>@{note.author}</OutsideLink>
      ),
      Kind: note.kinds.map(kindName).join(', '),
      SIGs: note.sigs.length > 0 && (
        <p>
          <Commas>
            {note.sigs.map((sig) => (
              <Link key={sig} href={withQuery('/notes', { sig, release: note.release })}>
                {sigName(sig)}
              </Link>
            ))}
          </Commas>
        </p>
      ),
      KEP: factList(note.keps.map((number) => <KepLink key={number} number={number} keps={catalog.keps} />)),
    }}
  />
);

export function NotePage({ note, catalog }: { note: Note; catalog: CatalogIndex }) {
  const inArticles = catalog.notes.filter(({ article, prs }) => article && prs.some((pr) => note.prs.includes(pr)));
  const credit = textCredit(note);
  return (
    <div className="page narrow">
      <header className="stack">
        <div className="row">
          <h1>{noteTitle(note)}</h1>
          {note.actionRequired && <span className="tag danger">Action required</span>}
          <span className="push">
            <CopyButton label="Copy link" link={notePath(note)} />
          </span>
        </div>
        <div className="stack lead">
          <NoteBody note={note} />
        </div>
        <p className="muted small">
          {note.gist && 'The gist is model-written. '}
          {!hasWords(note) && 'This sentence is made from the note’s facts. '}
          {credit ? (
            `${credit}.`
          ) : (
            <>
              <code>gatewatch sync</code> adds the original text.
            </>
          )}
        </p>
      </header>
      <NoteFacts note={note} catalog={catalog} />
      <Section
        title="Gates"
        count={note.links.length}
        intro={note.links.length === 0 && 'This note is not linked to any gate.'}
      >
        {note.links.length > 0 && <LinkedGates links={note.links} release={note.release} catalog={catalog} />}
      </Section>
      {inArticles.length > 0 && (
        <Section title="In the articles">
          {inArticles.map((entry) => (
            <NoteCard key={entry.id} note={entry} articles={catalog.articles} />
          ))}
        </Section>
      )}
    </div>
  );
}
