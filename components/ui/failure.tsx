import { Link } from './link';
import { PageHeader } from './section';

export function Failure({
  title = 'This page could not be shown',
  lead = 'Something failed while drawing it. No data was changed.',
}) {
  return (
    <div className="page narrow">
      <PageHeader title={title} lead={lead}>
        <p className="row">
          <button type="button" className="button" onClick={() => window.location.reload()}>
            Try again
          </button>
          <Link href="/">Go to the timeline</Link>
        </p>
      </PageHeader>
    </div>
  );
}
