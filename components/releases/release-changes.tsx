import { Fragment } from 'react';
import { RefusedOptions } from '@/components/options/refused-options';
import { Commas, GateLink } from '@/components/ui/links';
import { Section } from '@/components/ui/section';
import { CHANGE_KINDS } from '@/lib/lifecycle/changes';
import { addMinors } from '@/lib/lifecycle/version';
import { isLaterPatch, KIND_TITLES } from '@/lib/text/release';
import { listed } from '@/lib/text/wording';
import type { ReleaseData } from './release-data';
import { StepTable } from './step-table';

/** A gate stands once, under its riskiest change; its other changes point there. */
export function ReleaseChanges({
  steps,
  patchSteps,
  release,
  target,
  options,
}: Pick<ReleaseData, 'options' | 'steps' | 'patchSteps' | 'release' | 'target'>) {
  const patches = release.observed.map(({ version }) => version);
  const since = isLaterPatch(target) ? ` since ${addMinors(target.minor, -1)}` : '';
  return (
    <>
      {CHANGE_KINDS.map((kind) => {
        const all = steps.filter(({ kinds }) => kinds.includes(kind));
        const [own, above] = [
          all.filter(({ kinds }) => kinds[0] === kind),
          all.filter(({ kinds }) => kinds[0] !== kind),
        ];
        return (
          <Fragment key={kind}>
            {all.length > 0 && (
              <Section id={kind} title={KIND_TITLES[kind] + since} count={all.length}>
                {own.length > 0 && <StepTable steps={own} pageBasis={target.basis} />}
                {above.length > 0 && (
                  <p className="muted small roomy">
                    {own.length > 0 ? 'And, listed above' : 'Listed above'}:{' '}
                    <Commas>
                      {above.map(({ gate }) => (
                        <GateLink key={gate} name={gate} release={target.minor} />
                      ))}
                    </Commas>
                    .
                  </p>
                )}
              </Section>
            )}
            {kind === 'removed' && <RefusedOptions entries={options} release={target.minor} />}
          </Fragment>
        );
      })}
      {patches.length > 0 && (
        <Section
          id="patches"
          title="In patch releases"
          count={patchSteps.length}
          intro={`Observed: ${listed(patches)}. Other patches may differ.`}
        >
          {patchSteps.length > 0 && <StepTable steps={patchSteps} pageBasis={target.basis} />}
        </Section>
      )}
    </>
  );
}
