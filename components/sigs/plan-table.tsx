import { StateMark } from '@/components/lane/marks';
import { DataTable } from '@/components/ui/data-table';
import { factList } from '@/components/ui/facts';
import { GateLink, KepLink } from '@/components/ui/links';
import type { Plan } from '@/lib/lifecycle/plans';
import { lastRun } from '@/lib/lifecycle/state';
import { stageWord } from '@/lib/text/wording';

/** Plans are never drawn on a lane or filled with colour: those marks are kept for what was observed. */
export const PlanTable = ({ plans }: { plans: Plan[] }) => (
  <DataTable
    rows={plans}
    columns={[
      { title: 'KEP', width: '34%', cell: ({ kep }) => <KepLink number={kep.number} keps={[kep]} /> },
      {
        title: 'Its gates now',
        width: '36%',
        cell: ({ gates }) =>
          factList(
            gates.map((gate) => (
              <span key={gate.name} className="roomy">
                <GateLink name={gate.name} /> <StateMark state={lastRun(gate)} />
              </span>
            )),
          ) || <span className="muted">None known</span>,
      },
      {
        title: 'Planned only',
        cell: ({ milestones }) => (
          <span className="row">
            {milestones.map(({ stage, release }) => (
              <span
                key={stage}
                className={`mark plan ${stage}`}
              >{`plan: ${stage === 'removed' ? stage : stageWord(stage)} in ${release}?`}</span>
            ))}
          </span>
        ),
      },
    ]}
  />
);
