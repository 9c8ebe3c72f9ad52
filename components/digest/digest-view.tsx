import { useMemo } from 'react';
import { ArticleList } from '@/components/notes/article-list';
import { PullRequests } from '@/components/notes/note-card';
import { Neighbours } from '@/components/releases/neighbours';
import { SigChips, useSigs } from '@/components/releases/sig-chips';
import { CopyButton } from '@/components/ui/copy-button';
import { Link } from '@/components/ui/link';
import { Commas } from '@/components/ui/links';
import { FilterProblems, Notice } from '@/components/ui/notice';
import { usePageQuery } from '@/components/ui/page-query';
import { PageHeader, Section } from '@/components/ui/section';
import { digestMarkdown } from '@/lib/formats/digest-markdown';
import { digestFor, notesOfDigest, stepsOfDigest, unwordedNotes, type Digest } from '@/lib/lifecycle/digest';
import { namesInDigest } from '@/lib/lifecycle/digest-names';
import type { Note } from '@/lib/lifecycle/model';
import { readLanguage } from '@/lib/queries/requests';
import type { DigestWording, Language } from '@/lib/text/digest-wording';
import { digestPath, fileUrl, notePath, releasePath, withQuery } from '@/lib/urls';
import { DigestEntry } from './digest-entry';

const Unworded = ({ notes, words }: { notes: Note[]; words: DigestWording }) => (
  <p className="muted small roomy">
    {words.unworded(notes.length)}{' '}
    <Commas>
      {notes.map((note) =>
        note.prs.length > 0 ? (
          <PullRequests key={note.id} prs={note.prs} />
        ) : (
          <Link key={note.id} href={notePath(note)}>
            {words.labels.note}
          </Link>
        ),
      )}
    </Commas>
  </p>
);

function NamesIndex({ digest, words }: { digest: Digest; words: DigestWording }) {
  const names = namesInDigest(digest);
  return (['flags', 'metrics'] as const).map(
    (kind) =>
      names[kind].length > 0 && (
        <Section key={kind} id={kind} title={words.headings[kind]} count={names[kind].length}>
          <ul className="plain-list">
            {names[kind].map(({ name, prs }) => (
              <li key={name} className="roomy">
                <code>{name}</code> <PullRequests prs={prs} />
              </li>
            ))}
          </ul>
        </Section>
      ),
  );
}

const OTHER_LANGUAGE: Record<Language, { lang: Language; name: string }> = {
  en: { lang: 'ja', name: '日本語' },
  ja: { lang: 'en', name: 'English' },
};

export interface DigestProps {
  all: Digest;
  knownSigs: string[];
  previous?: string;
  next?: string;
  /** What the Markdown's links begin with. */
  origin: string;
}

export function DigestView({ all, knownSigs, previous, next, origin, words }: DigestProps & { words: DigestWording }) {
  const { sigs, problems } = useSigs(knownSigs);
  const languageProblems = readLanguage(usePageQuery()[0]).problems;
  const digest = digestFor(all, sigs);
  const rows = useMemo(() => [...stepsOfDigest(all), ...notesOfDigest(all)].map(({ concerns }) => concerns), [all]);
  const { language, labels, headings } = words;
  const pathOf = (release: string, lang = language) => digestPath(release, { sig: sigs, lang });
  const other = OTHER_LANGUAGE[language];
  const unworded = unwordedNotes(digest);
  return (
    <div className="page narrow digest" lang={language}>
      <PageHeader title={words.title(digest)} lead={words.overview(digest)}>
        <Notice>{words.caveat(digest)}</Notice>
        <FilterProblems problems={[...problems, ...languageProblems]} />
        <div className="row swipe">
          <Neighbours {...{ previous, next, pathOf }} />
          <Link className="button" href={withQuery(releasePath(all.release), { sig: sigs })}>
            {labels.tables}
          </Link>
          <a className="button" lang={other.lang} hrefLang={other.lang} href={fileUrl(pathOf(all.release, other.lang))}>
            {other.name}
          </a>
          <span className="row push">
            <CopyButton label={labels.copyLink} link={pathOf(all.release)} />
            <CopyButton label={labels.copyMarkdown} make={() => digestMarkdown(digest, words, origin)} />
          </span>
        </div>
        <SigChips path={digestPath(all.release)} chosen={sigs} rows={rows} allLabel={labels.allSigs} />
      </PageHeader>
      {digest.sections.map(
        ({ id, entries }) =>
          entries.length > 0 && (
            <Section key={id} id={id} title={headings[id]} count={entries.length}>
              <div className="stack note-list">
                {entries.map((entry) => (
                  <DigestEntry key={entry.step?.gate ?? entry.notes[0]!.id} {...{ entry, digest, words }} />
                ))}
              </div>
            </Section>
          ),
      )}
      {unworded.length > 0 && <Unworded notes={unworded} words={words} />}
      <NamesIndex digest={digest} words={words} />
      {digest.articles.length > 0 && (
        <Section id="articles" title={headings.articles}>
          <ArticleList articles={digest.articles} />
        </Section>
      )}
      <p className="muted small">
        {[...words.credits(digest), unworded.length > 0 ? words.syncHint(unworded.length) : ''].join(words.space)}
      </p>
    </div>
  );
}
