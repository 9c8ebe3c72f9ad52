import type { ReactNode } from 'react';
import { Link } from '@/components/ui/link';
import { Commas, OutsideLink } from '@/components/ui/links';
import { Notice } from '@/components/ui/notice';
import { Prose } from '@/components/ui/prose';
import type { Article, Note } from '@/lib/lifecycle/model';
import { hasWords, linkTo } from '@/lib/lifecycle/notes';
import { LINK_REASON_NAMES, NOTE_WORDING, textCredit, type NoteWording } from '@/lib/text/notes';
import { gatePath, notePath, pullRequestUrl } from '@/lib/urls';

export const PullRequests = ({ prs }: { prs: number[] }) => (
  <Commas>
    {prs.map((pr) => (
      <OutsideLink key={pr} url={pullRequestUrl(pr)}>{`#${pr}`}</OutsideLink>
    ))}
  </Commas>
);

/** A note's pull requests, then any other references, then the author of a text that is quoted. */
export const NoteSource = ({ note, children }: { note: Note; children?: ReactNode }) => (
  <>
    {note.prs.length > 0 && (
      <span>
        <PullRequests prs={note.prs} />
      </span>
    )}
    {children}
    {note.text && note.author && <span>@{note.author}</span>}
  </>
);

/** Said once on a page, and not on each line. */
export const ModelWritten = ({ what = 'The gists of the notes' }: { what?: string }) => (
  <p className="muted small">{what} are model-written. Each note links to its source.</p>
);

interface NoteProps {
  note: Note;
  /** The gate that the reader came for. Without one, the card lists all of the note's gates. */
  gate?: string;
  /** Gates' names, and the words of a search, to highlight. */
  names?: string[];
  words?: string[];
}

interface BodyProps extends NoteProps {
  note: Note & { translated?: true };
  wording?: NoteWording;
}

/** Says that what stands before it is English, where the page is not. */
export const EnglishMark = ({ wording }: { wording: NoteWording }) =>
  wording.englishMark && <span className="muted small">{wording.englishMark}</span>;

/** Our gist, then the original text, or else a sentence made from the facts; and where it is contradicted. */
export function NoteBody({ note, gate, wording = NOTE_WORDING, ...highlights }: BodyProps) {
  return (
    <>
      {note.gist && (
        <p className="gist">
          <span lang={note.translated ? undefined : 'en'}>
            <Prose text={note.gist} {...highlights} />
          </span>
          {!note.translated && <EnglishMark wording={wording} />}
        </p>
      )}
      {note.text && (
        <blockquote className={note.gist ? 'note-text original' : 'note-text'} lang={note.language}>
          <Prose text={note.text} {...highlights} />
          {!note.gist && <EnglishMark wording={wording} />}
        </blockquote>
      )}
      {!hasWords(note) && <p className="muted">{wording.fromFacts(note)}</p>}
      {note.links.map(
        ({ gate: name, contradiction }) =>
          contradiction &&
          (gate ?? name) === name && (
            <Notice key={name}>
              <strong>{wording.contradicted}</strong> <Prose text={contradiction} />
              <EnglishMark wording={wording} />
            </Notice>
          ),
      )}
    </>
  );
}

interface CardProps extends NoteProps {
  made?: boolean;
  /** Where an article's entry finds its title. */
  articles?: Article[];
  /** Articles' entries on the same pull request. */
  retold?: Note[];
  /** What the page around it has said already. */
  within?: 'article' | 'action';
  children?: ReactNode;
}

/** An article's entry under the official note. Our gist of it would say the same again, and its own words would not. */
function Retelling({
  official,
  articles,
  ...props
}: Pick<CardProps, keyof NoteProps | 'articles'> & { official: Note }) {
  const note = hasWords(official) ? { ...props.note, gist: null } : props.note;
  const credit = textCredit(note);
  return (
    <>
      {hasWords(note) && <NoteBody {...props} note={note} />}
      <p className="row note-facts">
        <span className="tag">Community article</span>
        <Link href={notePath(note)}>{articles?.find(({ slug }) => slug === note.article)?.title ?? 'Open it'}</Link>
        {credit && <span>{credit}</span>}
      </p>
    </>
  );
}

export function NoteCard({ made = false, articles, retold = [], within, children, ...props }: CardProps) {
  const { note, gate } = props;
  const article = articles?.find(({ slug }) => slug === note.article);
  const link = gate ? linkTo(note, gate) : undefined;
  const credit = within !== 'article' && textCredit(note);
  const urgent = note.actionRequired && within !== 'action';
  return (
    <article
      id={(within === 'article' && note.anchor) || undefined}
      className={`note stack${made ? ' made' : ''}${note.actionRequired ? ' required' : ''}${urgent ? ' urgent' : ''}`}
    >
      {(made || urgent || article) && (
        <p className="row">
          {made && <span className="tag strong">Made this change</span>}
          {urgent && <span className="tag danger">Action required</span>}
          {article && <span className="tag">Community article</span>}
        </p>
      )}
      <NoteBody {...props} />
      <p className="row note-facts">
        {!gate &&
          note.links.map(({ gate: name }) => (
            <Link key={name} className="tag gate-tag" href={gatePath(name, note.release)}>
              {name}
            </Link>
          ))}
        {note.gatelessFeature && <span className="tag">No feature gate: {note.gatelessFeature}</span>}
        {!gate && within !== 'article' && <span>In {note.release}</span>}
        <Link href={notePath(note)}>
          {article?.title ?? (within === 'article' ? 'Link to this entry' : 'Open note')}
        </Link>
        <NoteSource note={note}>{children}</NoteSource>
        {note.backports.length > 0 && <span>Also in {note.backports.join(', ')}</span>}
        {link && link.reason !== 'name' && <span>Why it is here: {LINK_REASON_NAMES[link.reason]}</span>}
        {credit && <span>{credit}</span>}
      </p>
      {retold.map((entry) => (
        <Retelling key={entry.id} {...props} note={entry} official={note} articles={articles} />
      ))}
    </article>
  );
}
