import { PageHeader } from './section';

export const Missing = ({ message, offers = [] }: { message: string; offers?: { label: string; href: string }[] }) => (
  <div className="page narrow">
    {/* The server answers 404 for a page with this mark. Next's own notFound() would send an empty body. */}
    <meta name="gatewatch-status" content="404" />
    <PageHeader title="Not found" lead={message} />
    {offers.length > 0 && (
      <section className="stack">
        <h2>Did you mean</h2>
        <ul className="stack plain-list">
          {offers.map(({ label, href }) => (
            <li key={href}>
              <a href={href}>{label}</a>
            </li>
          ))}
        </ul>
      </section>
    )}
    <p>
      Search with the box above, or <a href="/">browse every gate on the timeline</a>.
    </p>
  </div>
);
