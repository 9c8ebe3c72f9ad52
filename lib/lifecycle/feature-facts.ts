import type { Span } from './api';

/** A component's flag; a field of a config file; or something that no component's config can give. */
export const CONFIG_KINDS = ['flag', 'field', 'other'] as const;

/** One thing to set, or to have, before a feature does anything. */
export interface ConfigNeed extends Span {
  kind: (typeof CONFIG_KINDS)[number];
  /** `--proxy-mode`, `memorySwap.swapBehavior`, or words such as "nodes with cgroup v2". */
  name: string;
  component?: string;
  /** What the user must choose stands in angle brackets: `<path>`. */
  value?: string;
  /** The kind of the file that holds a field, where that is not the component's own config. */
  file?: string;
}

/** What a gate's states cannot tell about its feature. Model-written. */
export interface FeatureFacts {
  config?: ConfigNeed[];
  /** What happens once `config` is met, as a clause: "Pods get swap". */
  effect?: string;
  /** Makes it a legacy switch. The old behaviour that it keeps while on, as a noun phrase. */
  keeps?: string;
  /** From this release the feature is gone, whatever the gate says. */
  goneIn?: string;
  /** From this release the feature is always there, whatever the gate says. */
  alwaysIn?: string;
  /** The release from which it worked by default, where that is before the gate's first record. */
  since?: string;
  reason: string;
}
