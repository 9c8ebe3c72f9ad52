import type { ReactNode } from 'react';
import { breakable } from './breakable';

/** In characters. */
const LEAD_ON_A_PHONE = 34;

export const PageHeader = ({ title, lead, children }: { title: ReactNode; lead: ReactNode; children?: ReactNode }) => (
  <header className="stack">
    <h1>{title}</h1>
    <p className="lead">{typeof lead === 'string' ? breakable(lead, LEAD_ON_A_PHONE) : lead}</p>
    {children}
  </header>
);

interface SectionProps {
  title: string;
  id?: string;
  count?: number;
  intro?: ReactNode;
  children: ReactNode;
}

export const Section = ({ title, id, count, intro, children }: SectionProps) => (
  <section id={id} className="stack">
    <h2>
      {title} {count !== undefined && <span className="count">{count}</span>}
    </h2>
    {intro && <p className="muted">{intro}</p>}
    {children}
  </section>
);
