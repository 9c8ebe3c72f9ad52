import type { Span } from './api';

/** A component's flag; a field of a config file; or what the cluster must have that no config gives. */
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
  /** What must be done or known to set `config` safely, as sentences. */
  caution?: string;
  /** For a gate that adds nothing. The old behaviour that it ends while on, as a noun phrase. */
  ends?: string;
  /** Makes it a legacy switch. The old behaviour that it keeps while on, as a noun phrase. */
  keeps?: string;
  /** For a legacy switch: what is planned for its end, as a sentence that names the source. */
  plan?: string;
  /** Before this release the gate does nothing. */
  arrivesIn?: string;
  /** From this release the feature is gone, whatever the gate says. */
  goneIn?: string;
  /** From this release the feature is always there, whatever the gate says. */
  alwaysIn?: string;
  /** When it first worked by default, for a gate that may have been put on something older. */
  since?: string;
  reason: string;
}
