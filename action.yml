name: Gatewatch
description: Check Kubernetes configs before an upgrade, or manifests against the releases that you ship to.

inputs:
  site:
    description: The Gatewatch site to download the checker from, such as https://example.org/gatewatch.
    required: true
  command:
    description: check, for feature gate settings; or can-i-use, for manifests.
    default: check
  paths:
    description: Files and folders, one a line.
    default: .
  exclude:
    description: Globs of the paths to leave out, one a line.
  to:
    description: For check, the release to judge by. Quote it, since YAML reads 1.30 as 1.3.
  from:
    description: For check, the release that runs now.
  strict:
    description: For check, true fails on warnings and on empty input too.
    default: 'false'
  'on':
    description: For can-i-use, releases such as 1.30...1.35. The supported ones by default.
  sha256:
    description: The SHA-256 that the checker must have. By default, the one that the site publishes.

outputs:
  sarif:
    description: The path of the report as SARIF, for code scanning. Empty if nothing could be judged.
    value: ${{ steps.run.outputs.sarif }}

runs:
  using: composite
  steps:
    # The inputs travel in the environment, so no shell reads them.
    - id: run
      shell: bash
      env:
        INPUTS: ${{ toJSON(inputs) }}
      run: node "$GITHUB_ACTION_PATH/scripts/action/main.js"
