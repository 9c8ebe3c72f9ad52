import { Link } from './link';
import { PageHeader } from './section';

export const Missing = ({ message, offers = [] }: { message: string; offers?: { label: string; href: string }[] }) => (
  <div className="page narrow">
    <PageHeader title="Not found" lead={message} />
    {offers.length > 0 && (
      <section className="stack">
        <h2>Did you mean</h2>
        <ul className="stack plain-list">
          {offers.map(({ label, href }) => (
            <li key={href}>
              <Link href={href}>{label}</Link>
            </li>
          ))}
        </ul>
      </section>
    )}
    <p>
      Search with the box above, or <Link href="/">browse every gate on the timeline</Link>.
    </p>
  </div>
);
