import { GateLink } from '@/components/ui/links';

export const LockedGates = ({ gates }: { gates: { gate: string; lockedSince: string }[] }) => (
  <ul className="plain-list name-grid">
    {gates.map(({ gate, lockedSince }) => (
      <li key={gate} className="roomy">
        <GateLink name={gate} /> <span className="muted small">locked&nbsp;in&nbsp;{lockedSince}</span>
      </li>
    ))}
  </ul>
);
