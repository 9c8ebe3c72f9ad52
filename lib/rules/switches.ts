import type { State } from '@/lib/lifecycle/model';

/** Words of the flag's own syntax, which set every gate of a stage that is not set by name. */
export const SWITCHES = [
  { name: 'AllAlpha', stage: 'alpha', since: '1.4' },
  { name: 'AllBeta', stage: 'beta', since: '1.17' },
] as const;

export const switchNamed = (name: string) => SWITCHES.find((candidate) => candidate.name === name);
export const switchFor = ({ stage }: State) => SWITCHES.find((candidate) => candidate.stage === stage);
