import { Section } from '@/components/ui/section';
import { Link } from '@/components/ui/link';
import { optionsPath } from '@/lib/urls';
import type { OptionEntry } from './option-rows';
import { OptionTable } from './option-table';

/** What stops `release` from starting, besides gates. */
export const RefusedOptions = ({ entries, release }: { entries: OptionEntry[]; release: string }) =>
  entries.length > 0 && (
    <Section
      id="options"
      title={entries[0]!.change === 'removed' ? 'Options removed' : `Options that ${release} lacks`}
      count={entries.length}
      intro={
        <>
          Flags, plugins and config values that stop a component of {release} from starting. The advice is
          model-written. <Link href={optionsPath()}>All options</Link>
        </>
      }
    >
      <OptionTable entries={entries} />
    </Section>
  );
