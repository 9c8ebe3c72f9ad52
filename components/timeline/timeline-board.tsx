import { memo, useCallback } from 'react';
import { Shading } from '@/components/lane/axis';
import { Legend } from '@/components/lane/marks';
import { CopyButton } from '@/components/ui/copy-button';
import { ExportMenu } from '@/components/ui/export-menu';
import { FilterProblems, Notice } from '@/components/ui/notice';
import { NO_FILTERS, pinRelease, timelinePath, writeFilters, type Vocabulary } from '@/lib/timeline/filters';
import { asOf } from '@/lib/timeline/select';
import { describeSelection, type TimelineView } from '@/lib/timeline/view';
import { releasePath, withQuery } from '@/lib/urls';
import { FilterBar } from './filter-bar';
import { LaneTable } from './lane-table';
import { LazyStageChart } from './lazy-stage-chart';
import { useTimeline, type TimelineState } from './use-timeline';

export interface FirstLoad {
  firstScreen: TimelineView;
  vocabulary: Vocabulary;
}

const LEGEND = <Legend />;

const Board = memo(function Board({
  filters,
  problems,
  vocabulary,
  view,
  change,
  engaged,
  failed,
  complete,
}: TimelineState) {
  const release = asOf(filters, vocabulary);
  const newest = vocabulary.columns.at(-1)!.version;
  const chooseRelease = useCallback(
    (chosen: string) => change({ release: chosen === newest ? null : chosen }),
    [change, newest],
  );
  const articlesOnly = filters.source.join() === 'articles';

  return (
    <div className="timeline">
      <header className="row timeline-heading">
        <h1>Kubernetes feature gates</h1>
        <p className="muted" role="status">
          {describeSelection(view.total, filters)}
        </p>
        <div className="row push">
          <a
            className={articlesOnly ? 'button onward' : 'button onward primary'}
            href={articlesOnly ? '/notes#articles' : '/?source=articles'}
          >
            {articlesOnly ? 'Read the articles' : 'Gates in the articles'}
          </a>
          <CopyButton label="Copy link" link={timelinePath(pinRelease(filters, newest))} />
          <ExportMenu path="/timeline" query={writeFilters(filters)} />
        </div>
      </header>
      <FilterBar filters={filters} vocabulary={vocabulary} view={view} change={change} chooseRelease={chooseRelease} />
      <FilterProblems problems={problems} />
      <Notice>{failed && 'The rest of the gates could not be loaded. Reload the page to apply the filters.'}</Notice>
      <noscript>
        <Notice>
          Without JavaScript only the first rows show.{' '}
          <a href={`${releasePath(release)}#gates`}>See every gate of {release}</a>.
        </Notice>
      </noscript>

      <div className="board" aria-busy={engaged ? !complete && !failed : undefined}>
        <Shading axis={view.axis} />
        <div className="board-top">
          {LEGEND}
          <LazyStageChart totals={view.totals} engaged={engaged} onChoose={chooseRelease} />
        </div>
        <LaneTable
          view={view}
          columns={vocabulary.columns}
          release={release}
          sort={filters.sort}
          onSort={(sort) => change({ sort })}
          onChoose={chooseRelease}
          complete={complete}
        />
      </div>
      {view.total === 0 && (
        <div className="stack empty">
          <h2>No gate matches these filters</h2>
          <p className="row">
            <button type="button" className="button" onClick={() => change(NO_FILTERS)}>
              Show every gate
            </button>
            {filters.q && <a href={withQuery('/search', { q: filters.q })}>Look for similar names and notes</a>}
          </p>
        </div>
      )}
    </div>
  );
});

export function TimelineBoard({ firstScreen, vocabulary }: FirstLoad) {
  return <Board {...useTimeline(firstScreen, vocabulary)} />;
}
