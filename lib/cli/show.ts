import colours from 'picocolors';
import { gateJson } from '@/lib/api/answers';
import { requireGate } from '@/lib/api/requests';
import { terminalText } from '@/lib/formats/terminal';
import { patchStepsOf, stepsIn } from '@/lib/lifecycle/changes';
import type { Gate } from '@/lib/lifecycle/model';
import { notesThatMade } from '@/lib/lifecycle/notes';
import type { CatalogIndex } from '@/lib/search/catalog-index';
import { publicOrigin } from '@/lib/config';
import { describeRunBasis } from '@/lib/text/caveats';
import { briefForecast } from '@/lib/text/forecast';
import { describeStanding } from '@/lib/text/standing';
import { BASIS_NAMES, describeStep, releaseSpan, sigName } from '@/lib/text/wording';
import { gatePath } from '@/lib/urls';
import { colouredState, columns, printAnswer, type LookupOptions } from './lookup';

function historyRows(gate: Gate, catalog: CatalogIndex): string[][] {
  const stepIn = (release: string) => stepsIn([gate], release, catalog.releases);
  const prsOf = (release: string) =>
    stepIn(release)
      .flatMap((step) => notesThatMade(step, catalog.notesOf(gate.name)))
      .flatMap(({ prs }) => prs.map((pr) => `#${pr}`))
      .join(' ');
  return [
    ...gate.history.map((run) => [
      releaseSpan(run.from, run.to),
      colouredState(run),
      describeRunBasis(run, catalog.releases),
      prsOf(run.from),
    ]),
    ...stepIn(gate.removedIn ?? '').map((step) => [
      step.release,
      'Removed',
      BASIS_NAMES[step.basis],
      prsOf(step.release),
    ]),
  ];
}

function gateText(gate: Gate, catalog: CatalogIndex): string[] {
  const forecast = catalog.forecasts.forecasts.get(gate.name);
  const patches = catalog.releases.flatMap((release) => patchStepsOf(gate, release));
  const facts = Object.entries({
    SIG: sigName(gate.sig),
    KEP: gate.keps.join(', '),
    Components: gate.components.join(', '),
    Aliases: gate.aliases.join(', '),
    Requires: gate.cells.at(-1)!.requires.join(', '),
    Removal: forecast ? `${briefForecast(forecast)} (an estimate)` : '',
    Page: publicOrigin() + gatePath(gate.name),
  }).filter(([, value]) => value);
  return [
    `${colours.bold(terminalText(gate.name))}: ${terminalText(describeStanding(gate, catalog))}`,
    ...(gate.summary ? [`${terminalText(gate.summary)} ${colours.dim('(model-written)')}`] : []),
    '',
    columns(historyRows(gate, catalog)),
    ...patches.map((step) => `  After ${step.since} and by ${step.release}: ${describeStep(step)}`),
    '',
    columns(facts.map(([label, value]) => [colours.dim(label), terminalText(value)])),
  ];
}

export const show = (name: string, options: LookupOptions): Promise<number> =>
  printAnswer(options, (catalog) => {
    const gate = requireGate(catalog, name);
    return { json: gateJson(gate, catalog), text: () => gateText(gate, catalog) };
  });
