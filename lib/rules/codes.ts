export const SEVERITIES = ['error', 'warning', 'info'] as const;
export type Severity = (typeof SEVERITIES)[number];

const code = <Verdict extends string>(verdict: Verdict, severity: Severity, meaning: string, help: string) => ({
  verdict,
  severity,
  meaning,
  help,
});

const WHEN_SAFE = 'Take it out, but not while a release that you run needs it. The message says when that is safe.';

/** Every kind of finding. `verdict` is its word in JSON, and `severity` what it has where nothing is in doubt. */
export const CODES = {
  removed: code('removed', 'error', 'The component no longer accepts this gate.', WHEN_SAFE),
  'not-yet': code(
    'not-yet',
    'error',
    'The component does not accept this gate yet.',
    'Leave the setting out until the component runs a release that has the gate.',
  ),
  unknown: code(
    'unknown',
    'error',
    'The component has never had a gate of this name.',
    'Correct the name, which is case-sensitive, or move the setting to the program whose gate it is.',
  ),
  invalid: code(
    'invalid',
    'error',
    'The component refuses the value or the syntax.',
    'Write a flag as Name=true,Other=false, and a config file as a map of unquoted booleans.',
  ),
  locked: code(
    'locked',
    'error',
    'The gate is locked to the other value.',
    'Try the locked behaviour on a test cluster, then delete the setting with the move to the release that locks it.',
  ),
  dependency: code(
    'dependency',
    'error',
    'A gate that is on requires one that is off.',
    'Turn on the gate that is required, or turn off the one that requires it. The message names both.',
  ),
  unserved: code(
    'dependency',
    'error',
    'A gate is on, and the API version that it needs is not served.',
    'Add the version that the message names to --runtime-config.',
  ),
  deprecated: code(
    'deprecated',
    'warning',
    'The gate is deprecated, and going away.',
    'Plan to do without the setting. The message says whether deleting it changes anything.',
  ),
  ga: code('ga', 'warning', 'The feature is GA, so its gate is going away.', WHEN_SAFE),
  ignored: code(
    'ignored',
    'warning',
    'The component does not read this setting.',
    'Put it where the component reads it if it should apply, and otherwise delete it.',
  ),
  unsupported: code(
    'unsupported',
    'warning',
    'An alpha gate is turned on under emulation.',
    'Leave alpha gates off for as long as the component runs with --emulated-version.',
  ),
  ok: code('ok', 'info', 'The setting is accepted.', 'No change is needed.'),
  'option-removed': code('removed', 'error', 'The component no longer accepts this option.', WHEN_SAFE),
  'option-not-yet': code(
    'not-yet',
    'error',
    'The component does not accept this option yet.',
    'Leave it out until the component runs a release that has it.',
  ),
  'option-unknown': code(
    'unknown',
    'error',
    'No known release of the component takes this name or value.',
    'Correct it, or move it to the program whose option it is.',
  ),
  'option-needs-gate': code(
    'deprecated',
    'error',
    'The component refuses this option unless a gate is on.',
    'Move to what replaces it, or turn the gate on meanwhile.',
  ),
  'option-deprecated': code(
    'deprecated',
    'warning',
    'The option is deprecated, and going away.',
    'Plan to do without it. The message says what replaces it.',
  ),
  'workload-breaks': code(
    'breaks',
    'error',
    'This works on the running release, and no longer on the way to the target.',
    'Change the manifest or the client before the move that the message names.',
  ),
};
export type Code = keyof typeof CODES;
export type Verdict = (typeof CODES)[Code]['verdict'];
