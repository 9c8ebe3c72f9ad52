'use client';

import { useCallback, useRef } from 'react';
import { useKeptPlace } from '@/components/frame/use-kept-place';
import { Shading } from '@/components/lane/axis';
import { Legend } from '@/components/lane/marks';
import { CopyButton } from '@/components/ui/copy-button';
import { ExportMenu } from '@/components/ui/export-menu';
import { Link } from '@/components/ui/link';
import { FilterProblems, Notice } from '@/components/ui/notice';
import { tabStore } from '@/components/ui/tab-store';
import { counted } from '@/lib/text/wording';
import { NO_FILTERS, pinRelease, showsPlans, timelinePath, writeFilters, type Sort } from '@/lib/timeline/filters';
import { asOf } from '@/lib/timeline/select';
import { describeSelection } from '@/lib/timeline/view';
import { PICTURE_PATH, releasePath, withQuery } from '@/lib/urls';
import { AwaitedAlphas } from './awaited-alphas';
import { FilterBar } from './filter-bar';
import { LaneTable } from './lane-table';
import { LazyStageChart } from './lazy-stage-chart';
import { PickedBar } from './picked-bar';
import { PlanKey } from './plan-key';
import { Questions } from './questions';
import { usePicked } from './use-picked';
import { useTimeline, type FirstScreen } from './use-timeline';

// The rows lie lower under unfolded filters, so a place among them is kept only with this.
const folding = tabStore('filters-unfolded', false);

export function TimelineBoard(first: FirstScreen) {
  const { filters, applied, problems, vocabulary, timeline, view, change, stale, failed, busy } = useTimeline(first);
  // Until the lanes have come, a set's names are as they were typed.
  const { picked, toggle, clear } = usePicked(timeline ? filters.gates : null);
  useKeptPlace(!busy && view);
  const unfolded = folding.useValue();
  const words = useRef<HTMLInputElement>(null);
  const release = asOf(applied, vocabulary);
  const withPlans = showsPlans(applied);
  const newest = vocabulary.columns.at(-1)!.version;
  const chooseRelease = useCallback(
    (chosen: string) => change({ release: chosen === newest ? null : chosen }),
    [change, newest],
  );
  const sortBy = useCallback((sort: Sort) => change({ sort }), [change]);
  // A control that goes when it is used hands the focus on.
  const focusWords = () => words.current?.focus({ preventScroll: true });
  const reset = () => {
    change(NO_FILTERS);
    focusWords();
  };

  return (
    <div className={unfolded ? 'timeline unfolded' : 'timeline'}>
      <header className="timeline-heading">
        <h1>Kubernetes feature gates</h1>
        <p className="tagline">When each feature arrived, began to work by default, and lost its switch.</p>
        <div className="row share folds">
          <CopyButton label="Copy link" link={timelinePath(pinRelease(filters, newest))} />
          <ExportMenu path="/timeline" query={writeFilters(filters)} picture={PICTURE_PATH} />
        </div>
      </header>
      <FilterBar
        {...{ filters, vocabulary, change, chooseRelease, words, unfolded }}
        axis={view.axis}
        counts={stale ? null : view.counts}
        onFold={() => folding.set(!unfolded)}
      />
      <FilterProblems problems={problems} />
      <Notice>{failed && 'The rest of the gates could not be loaded. Reload the page to apply the filters.'}</Notice>
      <noscript>
        <Notice>
          Without JavaScript only the first rows show.{' '}
          <Link href={`${releasePath(release)}#gates`}>See every gate of {release}</Link>.
        </Notice>
      </noscript>

      <div className={stale ? 'board stale' : 'board'} aria-busy={busy}>
        <Shading axis={[...view.axis, ...view.future]} />
        <div className="board-top">
          <div className="board-key">
            <Questions newest={newest} onFind={focusWords} />
            <Legend />
            {withPlans && <PlanKey asOf={vocabulary.plansAsOf} />}
            <div className="selection">
              <strong role="status">{stale ? 'Loading the gates…' : describeSelection(view.total, applied)}</strong>
              {view.awaited.length > 0 && !stale && (
                <a className="small" href="#awaited">
                  and {counted(view.awaited.length, 'KEP')} with no gate yet
                </a>
              )}
              {timelinePath(filters) === '/' ? (
                <span className="muted small">
                  <Link href="/notes#articles">Articles</Link> and{' '}
                  <Link href={timelinePath({ source: ['articles'] })}>their gates</Link>
                </span>
              ) : (
                <button type="button" className="button quiet" onClick={reset}>
                  Reset
                </button>
              )}
            </div>
          </div>
          <div
            className="over-axis"
            style={{ gridTemplateColumns: `minmax(0, ${view.axis.length}fr) minmax(0, ${view.future.length}fr)` }}
          >
            <LazyStageChart totals={view.totals} onChoose={chooseRelease} />
            {view.future.length > 0 && <p className="future-title">Plans, not facts</p>}
          </div>
        </div>
        <LaneTable
          {...{ view, release, picked, withPlans }}
          columns={vocabulary.columns}
          sort={filters.sort}
          onSort={sortBy}
          onChoose={chooseRelease}
          onPick={toggle}
        />
      </div>
      {view.total === 0 && !stale && (
        <div className="stack empty">
          <h2>No gate matches these filters</h2>
          <p className="row">
            <button type="button" className="button" onClick={reset}>
              Show every gate
            </button>
            {filters.q && filters.gates.length > 0 && (
              <button type="button" className="button" onClick={() => change({ gates: [] })}>
                Look outside this set
              </button>
            )}
            {filters.q && <Link href={withQuery('/search', { q: filters.q })}>Look for similar names and notes</Link>}
          </p>
        </div>
      )}
      {view.awaited.length > 0 && !stale && <AwaitedAlphas awaited={view.awaited} />}
      {picked.length > 0 && (
        <PickedBar
          {...{ picked, filters, change }}
          onAddMore={() => {
            change({ gates: [] });
            words.current?.focus();
          }}
          onClear={() => {
            clear();
            focusWords();
          }}
        />
      )}
    </div>
  );
}
