import { Commas, OutsideLink } from '@/components/ui/links';
import { Notice } from '@/components/ui/notice';
import { Prose } from '@/components/ui/prose';
import type { Note } from '@/lib/lifecycle/model';
import { linkTo } from '@/lib/lifecycle/notes';
import { settingName } from '@/lib/lifecycle/state';
import type { CatalogIndex } from '@/lib/search/catalog-index';
import { LINK_REASON_NAMES, sentenceFromFacts, textCredit } from '@/lib/text/notes';
import { gatePath, notePath, pullRequestUrl, releasePath } from '@/lib/urls';

export const PullRequests = ({ prs }: { prs: number[] }) => (
  <Commas>
    {prs.map((pr) => (
      <OutsideLink key={pr} url={pullRequestUrl(pr)}>{`#${pr}`}</OutsideLink>
    ))}
  </Commas>
);

interface NoteProps {
  note: Note;
  catalog: CatalogIndex;
  /** The gate that the reader came for. Without one, the card lists all of the note's gates. */
  gate?: string;
  /** The words of a search, to highlight. */
  words?: string[];
}

/** Our gist, the original text, or else a sentence made from the facts; and where it is contradicted. */
export function NoteBody({ note, catalog, gate, words }: NoteProps) {
  const links = note.links.filter((link) => !gate || link.gate === gate);
  const names = links
    .flatMap((link) => catalog.findGate(link.gate) ?? [])
    .flatMap((linked) => [settingName(linked), ...linked.aliases]);
  return (
    <>
      {note.gist && (
        <p>
          <Prose text={note.gist} names={names} words={words} /> <span className="tag">Model-written gist</span>
        </p>
      )}
      {note.text && (
        <p className="note-text" lang={note.language}>
          <Prose text={note.text} names={names} words={words} />
        </p>
      )}
      {!note.gist && !note.text && <p className="muted">{sentenceFromFacts(note)}</p>}
      {links.map(({ gate: name, contradiction }) => (
        <Notice key={name}>
          {contradiction && (
            <>
              <strong>Contradicts what was observed.</strong> <Prose text={contradiction} />
            </>
          )}
        </Notice>
      ))}
    </>
  );
}

export function NoteCard({
  made = false,
  onArticle = false,
  ...props
}: NoteProps & { made?: boolean; onArticle?: boolean }) {
  const { note, catalog, gate } = props;
  const article = onArticle ? undefined : catalog.article(note.article);
  const link = gate ? linkTo(note, gate) : undefined;
  const credit = textCredit(note);
  return (
    <article
      id={(onArticle && note.anchor) || undefined}
      className={`note stack${made ? ' made' : ''}${note.actionRequired ? ' urgent' : ''}`}
    >
      {(made || note.actionRequired || article) && (
        <p className="row">
          {made && <span className="tag strong">Made this change</span>}
          {note.actionRequired && <span className="tag danger">Action required</span>}
          {article && <span className="tag">Community article</span>}
        </p>
      )}
      <NoteBody {...props} />
      {!gate && note.links.length > 0 && (
        <p className="row">
          {note.links.map(({ gate: name }) => (
            <a key={name} className="tag gate-tag" href={gatePath(name, note.release)}>
              {name}
            </a>
          ))}
        </p>
      )}
      <p className="row note-facts">
        {note.gatelessFeature && <span className="tag">No feature gate: {note.gatelessFeature}</span>}
        <a href={notePath(note)}>{article?.title ?? (onArticle ? 'Link to this entry' : 'Open note')}</a>
        {!gate && !onArticle && <a href={releasePath(note.release)}>{note.release}</a>}
        {note.prs.length > 0 && (
          <span>
            <PullRequests prs={note.prs} />
          </span>
        )}
        {note.text && note.author && <span>@{note.author}</span>}
        {note.backports.length > 0 && <span>Also in {note.backports.join(', ')}</span>}
        {link && <span>Link: {LINK_REASON_NAMES[link.reason]}</span>}
        {!onArticle && credit && <span>{credit}</span>}
      </p>
    </article>
  );
}
