import { program } from 'commander';
import { uniq } from 'es-toolkit';
import { BUNDLE_DIR } from '@/lib/catalog/bundle';
import { writeJsonLines } from '@/lib/catalog/json-lines';
import { optionFiles, readOptionRows } from '@/lib/catalog/options/rows';
import type { OptionRows } from '@/lib/catalog/options/schemas';
import { terminalText } from '@/lib/formats/terminal';
import type { OptionComponent, OptionKind } from '@/lib/lifecycle/options';
import { reasonOf } from '@/lib/sources/reading';
import { probeApiVersions } from './probe-options/api-versions';
import { openBinaries, type Binaries } from './probe-options/binaries';
import { probeConfigVersions, probeSchedulerPlugins } from './probe-options/config-files';
import { FLAG_COMPONENTS, probeAdmissionPlugins, probeFlags } from './probe-options/flags';
import { record, type Sighting } from './probe-options/record';

/** What a binary cannot list, it is asked about name by name. */
const knownNames = ({ probed, authored }: OptionRows, component: OptionComponent, kind: OptionKind): string[] =>
  uniq([
    ...probed.flatMap((row) => (row.kind === kind && row.component === component ? row.name : [])),
    ...authored.flatMap((row) => (row.kind === kind && row.components.includes(component) ? row.names : [])),
  ]);

function probe(binaries: Binaries, rows: OptionRows): Sighting[] {
  const configVersions = probeConfigVersions(binaries);
  return [
    ...FLAG_COMPONENTS.flatMap((component) => probeFlags(binaries, component, knownNames(rows, component, 'flag'))),
    ...probeAdmissionPlugins(binaries),
    ...configVersions,
    ...probeSchedulerPlugins(binaries, configVersions, knownNames(rows, 'kube-scheduler', 'scheduler-plugin')),
    ...probeApiVersions(binaries),
  ];
}

program
  .name('npm run options --')
  .argument('<folder...>', "each holds one release's five components and kubeadm, for Linux")
  .option('--port <number>', 'this port and the next must be free on loopback', '16443')
  .action((folders: string[], { port }: { port: string }) => {
    try {
      for (const folder of folders) {
        const binaries = openBinaries(folder, Number(port));
        const sightings = probe(binaries, readOptionRows(BUNDLE_DIR));
        const { releases, probed } = record(readOptionRows(BUNDLE_DIR), binaries.version, sightings);
        writeJsonLines(optionFiles(BUNDLE_DIR).releases, releases);
        writeJsonLines(optionFiles(BUNDLE_DIR).probed, probed);
        console.log(`${binaries.version}: ${sightings.length} options`);
      }
    } catch (error) {
      program.error(terminalText(reasonOf(error)));
    }
  })
  .parse();
