'use client';

import { useMemo } from 'react';
import { ArticleList } from '@/components/notes/article-list';
import { PullRequests } from '@/components/notes/note-card';
import { Neighbours } from '@/components/releases/neighbours';
import { SigChips, useSigs } from '@/components/releases/sig-chips';
import { CopyButton } from '@/components/ui/copy-button';
import { Link } from '@/components/ui/link';
import { Commas } from '@/components/ui/links';
import { FilterProblems, Notice } from '@/components/ui/notice';
import { PageHeader, Section } from '@/components/ui/section';
import { digestMarkdown } from '@/lib/formats/digest-markdown';
import { digestFor, notesOfDigest, stepsOfDigest, type Digest } from '@/lib/lifecycle/digest';
import { namesInDigest } from '@/lib/lifecycle/digest-names';
import type { DigestSection } from '@/lib/lifecycle/digest-sections';
import * as words from '@/lib/text/digest';
import { digestPath, notePath, releasePath, withQuery } from '@/lib/urls';
import { DigestEntry } from './digest-entry';

const Unworded = ({ entries, unworded }: DigestSection) => (
  <p className="muted small roomy">
    {words.describeUnworded(unworded.length, entries.length > 0)}{' '}
    <Commas>
      {unworded.map((note) =>
        note.prs.length > 0 ? (
          <PullRequests key={note.id} prs={note.prs} />
        ) : (
          <Link key={note.id} href={notePath(note)}>
            note
          </Link>
        ),
      )}
    </Commas>
    .
  </p>
);

function NamesIndex({ digest }: { digest: Digest }) {
  const names = namesInDigest(digest);
  return (['flags', 'metrics'] as const).map(
    (kind) =>
      names[kind].length > 0 && (
        <Section key={kind} id={kind} title={words.NAMES_TITLES[kind]} count={names[kind].length}>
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

interface DigestProps {
  all: Digest;
  knownSigs: string[];
  previous?: string;
  next?: string;
  /** What the Markdown's links begin with. */
  origin: string;
}

export function DigestView({ all, knownSigs, previous, next, origin }: DigestProps) {
  const { sigs, problems } = useSigs(knownSigs);
  const digest = digestFor(all, sigs);
  const rows = useMemo(() => [...stepsOfDigest(all), ...notesOfDigest(all)].map(({ concerns }) => concerns), [all]);
  const path = digestPath(all.release);
  return (
    <div className="page narrow digest">
      <PageHeader title={words.digestTitle(digest)} lead={words.describeDigest(digest)}>
        <Notice>{words.digestCaveat(digest)}</Notice>
        <FilterProblems problems={problems} />
        <div className="row swipe">
          <Neighbours {...{ previous, next }} pathOf={digestPath} sig={sigs} />
          <Link className="button" href={withQuery(releasePath(all.release), { sig: sigs })}>
            As tables
          </Link>
          <span className="row push">
            <CopyButton label="Copy link" link={withQuery(path, { sig: sigs })} />
            <CopyButton label="Copy as Markdown" make={() => digestMarkdown(digest, origin)} />
          </span>
        </div>
        <SigChips path={path} chosen={sigs} rows={rows} />
      </PageHeader>
      {digest.sections.map((section) => (
        <Section
          key={section.id}
          id={section.id}
          title={words.DIGEST_TITLES[section.id]}
          count={section.entries.length + section.unworded.length}
        >
          <div className="stack note-list">
            {section.entries.map((entry) => (
              <DigestEntry key={entry.step?.gate ?? entry.notes[0]!.id} entry={entry} digest={digest} />
            ))}
            {section.unworded.length > 0 && <Unworded {...section} />}
          </div>
        </Section>
      ))}
      <NamesIndex digest={digest} />
      {digest.articles.length > 0 && (
        <Section id="articles" title="Further reading">
          <ArticleList articles={digest.articles} />
        </Section>
      )}
      <p className="muted small">{[...words.digestCredits(digest), words.syncHint(digest)].join(' ')}</p>
    </div>
  );
}
