import { redirect } from 'next/navigation';
import { definePage } from '@/app/define-page';
import { KepLink } from '@/components/gate/gate-facts';
import { LinkedGates } from '@/components/notes/linked-gates';
import { NoteBody, NoteCard, PullRequests } from '@/components/notes/note-card';
import { CopyButton } from '@/components/ui/copy-button';
import { factList, Facts } from '@/components/ui/facts';
import { Commas, OutsideLink } from '@/components/ui/links';
import { Section } from '@/components/ui/section';
import { RequestError } from '@/lib/api/requests';
import { findNote, notesOfPullRequest } from '@/lib/db/notes';
import { pullRequestIn } from '@/lib/search/suggestions';
import { kindName, noteTitle, sentenceFromFacts, textCredit } from '@/lib/text/notes';
import { listed, sigName } from '@/lib/text/wording';
import { notePath, releasePath, withQuery } from '@/lib/urls';

const { generateMetadata, Page } = definePage({
  async load({ params }) {
    const [id, pr] = [params.id!, pullRequestIn(params.id!)];
    const note = (await findNote(id)) ?? (pr && (await notesOfPullRequest(pr)).find(({ article }) => !article));
    if (!note)
      throw new RequestError('not-found', `No note has the id “${id}”.`, [
        { label: 'Search the notes', href: '/notes' },
      ]);
    if (note.id !== id || note.article) redirect(notePath(note));
    const samePullRequest = (await Promise.all(note.prs.map(notesOfPullRequest))).flat();
    return { note, inArticles: samePullRequest.filter(({ article }) => article) };
  },
  describe: ({ note }) => ({
    title: noteTitle(note),
    description: `${sentenceFromFacts(note)}${note.links.length > 0 ? ` It is about ${listed(note.links.map(({ gate }) => gate))}.` : ''}`,
    path: notePath(note),
  }),
  render: ({ note, inArticles, catalog }) => (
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
          <NoteBody note={note} catalog={catalog} />
        </div>
        <p className="muted small">
          {textCredit(note) ?? (
            <>
              This sentence is made from the note’s facts. <code>gatewatch sync</code> adds its own words.
            </>
          )}
        </p>
      </header>
      <Facts
        facts={{
          Release: catalog.releases.some(({ version }) => version === note.release) ? (
            <a href={releasePath(note.release)}>{note.release}</a>
          ) : (
            note.release
          ),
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
                  <a key={sig} href={withQuery('/notes', { sig, release: note.release })}>
                    {sigName(sig)}
                  </a>
                ))}
              </Commas>
            </p>
          ),
          KEP: factList(note.keps.map((number) => <KepLink key={number} number={number} catalog={catalog} />)),
        }}
      />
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
            <NoteCard key={entry.id} note={entry} catalog={catalog} />
          ))}
        </Section>
      )}
    </div>
  ),
});

export { generateMetadata };
export default Page;
