import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { stringify } from 'yaml';
import { readObservations } from '@/lib/catalog/bundle';
import type { State } from '@/lib/lifecycle/model';
import { addMinors, compareVersions, minorOf } from '@/lib/lifecycle/version';
import { FEATURE_LIST_PATHS } from '@/lib/sources/feature-list';
import { GATE_PAGES_FOLDER } from '@/lib/sources/gate-pages';
import { readListedGates } from '@/lib/sync/listed-gates';
import { tempFolder } from './cli';

type Files = Record<string, string | Buffer>;

export function writeFiles(folder: string, files: Files): string {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), content);
  }
  return folder;
}

export const TAG_DATE = '2031-04-05';

export const git = (folder: string, ...args: string[]): string => gitOn(TAG_DATE, folder, ...args);

export function gitOn(date: string, folder: string, ...args: string[]): string {
  const settings = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgSign=false', 'tag.gpgSign=false'];
  const env = { ...process.env, GIT_COMMITTER_DATE: `${date}T12:00:00Z` };
  const words = ['-C', folder, ...settings.flatMap((setting) => ['-c', setting]), ...args];
  return execFileSync('git', words, { env, encoding: 'utf8', stdio: 'pipe' });
}

/** Commits the files to the repository at `folder`, which is made if need be. */
export function commit(folder: string, files: Files, ...tags: string[]): string {
  git(writeFiles(folder, files), 'init', '--quiet');
  git(folder, 'config', 'uploadpack.allowFilter', 'true');
  git(folder, 'add', '--all');
  git(folder, 'commit', '--quiet', '--allow-empty', '--message=Change');
  for (const tag of tags) git(folder, 'tag', '--annotate', `--message=${tag}`, tag);
  return folder;
}

const newest = readObservations().sort((a, b) => compareVersions(b.version, a.version))[0]!;

/** The minor after the bundle's newest. */
export const NEXT_MINOR = addMinors(minorOf(newest.version), 1);

/** The bundle's newest gates, as far as a feature list can show them. */
export function listableGates(): Record<string, State> {
  const listed = readListedGates();
  return Object.fromEntries(Object.entries(newest.gates).filter(([name]) => listed.has(name)));
}

const PRE_RELEASE = { alpha: 'Alpha', beta: 'Beta', ga: 'GA', deprecated: 'Deprecated' };

export function featureList(gates: Record<string, State>, file = FEATURE_LIST_PATHS[0]!): Files {
  const entries = Object.entries(gates).map(([name, { stage, default: on, locked }]) => ({
    name,
    versionedSpecs: [{ default: on, lockToDefault: locked, preRelease: PRE_RELEASE[stage], version: '1.0' }],
  }));
  return { [file]: stringify(entries) };
}

export const NEW_GATE = 'TeapotBrewing';

/** The next minor: the same gates, and a new one. */
export const nextFeatureList = (stage: State['stage'] = 'alpha'): Files =>
  featureList({ ...listableGates(), [NEW_GATE]: { stage, default: false, locked: false } });

export const gatePage = (name: string, text: string): Files => ({
  [`${GATE_PAGES_FOLDER}/${name}.md`]: `---
title: ${name}
stages:
  - stage: alpha
    defaultValue: false
    fromVersion: "${NEXT_MINOR}"
---
${text}
`,
});

export const changelog = (minor: string, pr: number, text: string): string => `# v${minor}.0

## Changelog since v${addMinors(minor, -1)}.0

## Changes by Kind

### Feature

- ${text} ([#${pr}](https://github.com/kubernetes/kubernetes/pull/${pr}), [@tester](https://github.com/tester)) [SIG Node]
`;

export const nextChangelog = (): Files => ({
  [`CHANGELOG/CHANGELOG-${NEXT_MINOR}.md`]: changelog(NEXT_MINOR, 990_001, `Added the \`${NEW_GATE}\` feature gate.`),
});

/** A folder for `sync --from` that brings the next minor, with its new gate's page and note. */
export function nextRelease(): string {
  const folder = tempFolder();
  writeFiles(path.join(folder, 'website'), gatePage(NEW_GATE, 'Lets a node brew tea.'));
  commit(path.join(folder, 'kubernetes'), { ...nextFeatureList(), ...nextChangelog() }, `v${NEXT_MINOR}.0`);
  return folder;
}

/** An article that the bundle does not know. */
export const articleFile = (topic: string): string =>
  path.join(
    writeFiles(tempFolder(), {
      [`${topic}.md`]: `# Kubernetes 1.33 for ${topic}

- The \`InPlacePodVerticalScaling\` feature gate is now beta, which matters for ${topic}.
- Nothing else in this release changes how we run our clusters.
`,
    }),
    `${topic}.md`,
  );

/** Local repositories in place of GitHub's, which bring the next minor. */
export function remotes() {
  const base = tempFolder();
  const remote = (name: string) => path.join(base, `${name}.git`);
  commit(remote('kubernetes/website'), { 'static/logo.txt': 'Not needed.' });
  commit(remote('kubernetes/website'), gatePage(NEW_GATE, 'Lets a node brew tea.'));
  for (const name of ['kubernetes/enhancements', 'kubernetes/sig-release', 'kubernetes-sigs/release-notes']) {
    commit(remote(name), { 'README.md': 'Not needed.' });
  }
  commit(remote('kubernetes/kubernetes'), nextFeatureList(), `v${NEXT_MINOR}.0`);
  commit(remote('kubernetes/kubernetes'), nextChangelog(), `v${NEXT_MINOR}.1`);
  return { base, remote, env: { GATEWATCH_GIT_BASE: pathToFileURL(base).href } };
}
