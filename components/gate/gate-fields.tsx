import { uniq } from 'es-toolkit';
import { breakable } from '@/components/ui/breakable';
import { Link } from '@/components/ui/link';
import { Section } from '@/components/ui/section';
import { Snippet } from '@/components/ui/snippet';
import type { GateField } from '@/lib/lifecycle/fields';
import { counted, listed } from '@/lib/text/wording';

const WHILE_OFF: Record<GateField['off'], string> = {
  dropped: 'silently dropped',
  'node-refused': 'refused by the node',
  rejected: 'rejected',
  'not-served': 'not served',
};

const NODE_PARTS: Record<GateField['alsoNeeds'][number], string> = {
  kubelet: 'the kubelet',
  runtime: 'the container runtime',
  'kube-proxy': 'kube-proxy',
  driver: 'a driver',
};

const SHOWN = 6;
const KINDS_NAMED = 3;

function describeField({ kinds: [, ...others], off, status, alsoNeeds }: GateField): string {
  const more = others.length - KINDS_NAMED;
  const kinds = more > 1 ? [...others.slice(0, KINDS_NAMED), counted(more, 'more kind')] : others;
  return [
    status ? 'Written by the cluster.' : `With the gate off, it is ${WHILE_OFF[off]}.`,
    alsoNeeds.length > 0 && `It also needs ${listed(alsoNeeds.map((part) => NODE_PARTS[part]))} to support it.`,
    others.length > 0 && `Also in ${listed(kinds)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

const fieldList = (fields: GateField[]) => (
  <ul className="stack plain-list">
    {fields.map((field, index) => (
      <li key={index}>
        <strong>{field.kind}</strong> {field.path && <code>{breakable(field.path)}</code>}
        {field.values.length > 0 && (
          <>
            {' '}
            set to <code>{field.values.join(' or ')}</code>
          </>
        )}{' '}
        {field.detail}
        {field.alsoAt.map((path) => (
          <p key={path}>
            or <code>{breakable(path)}</code>
          </p>
        ))}
        <p className="muted small">{describeField(field)}</p>
      </li>
    ))}
  </ul>
);

/** What in a manifest depends on the gate. */
export function GateFields({ fields }: { fields: GateField[] }) {
  const [example] = uniq(fields.flatMap((field) => field.example ?? []));
  return (
    <Section
      id="fields"
      title="In a manifest"
      count={fields.length}
      intro={
        <>
          <Link href="/can-i-use">Can I use</Link> says on which releases your own manifests work.
        </>
      }
    >
      {fieldList(fields.slice(0, SHOWN))}
      {fields.length > SHOWN && (
        <details>
          <summary>The other {fields.length - SHOWN}</summary>
          {fieldList(fields.slice(SHOWN))}
        </details>
      )}
      {example && <Snippet title="An example" text={example} />}
    </Section>
  );
}
