import { compact, uniq } from 'es-toolkit';
import colours from 'picocolors';
import { gateJson, featureJson } from '@/lib/queries/answers';
import { requireGate, requireVersionFor } from '@/lib/queries/requests';
import { terminalText } from '@/lib/formats/terminal';
import { patchStepsOf, stepsIn, type Step } from '@/lib/lifecycle/changes';
import type { Gate, Note } from '@/lib/lifecycle/model';
import { notesThatMade } from '@/lib/lifecycle/notes';
import { briefRecipesOf, type Recipe } from '@/lib/lifecycle/recipes/recipes';
import { compareVersions, minorOf } from '@/lib/lifecycle/version';
import type { CatalogIndex } from '@/lib/search/catalog-index';
import { publicOrigin } from '@/lib/config';
import { describeDoubt, describeRunBasis } from '@/lib/text/caveats';
import { briefForecast } from '@/lib/text/forecast';
import { NO_NOTE } from '@/lib/text/notes';
import { answerOn, describeOnVersion, type GateVersion } from '@/lib/text/on-platform';
import { citedText } from '@/lib/text/platform';
import { describeSwitch } from '@/lib/text/recipes';
import { describeStanding } from '@/lib/text/standing';
import { BASIS_NAMES, describePatchStep, releaseSpan, sigName } from '@/lib/text/wording';
import { gatePath } from '@/lib/urls';
import { colouredState, columns, printAnswer, savedCatalog, type LookupOptions } from './lookup';
import { creditLines, noteLines } from './note-lines';
import { plansIn } from '@/lib/lifecycle/plans';
import { describeGateOutlook, describePlansAge } from '@/lib/text/plans';

const UNDER_STEP = '      ';

function historyLines(gate: Gate, catalog: CatalogIndex): { lines: string[]; notes: Note[] } {
  const rows = [
    ...gate.history.map((run) => ({
      release: run.from,
      cells: [releaseSpan(run.from, run.to), colouredState(run), describeRunBasis(run, catalog.releases)],
    })),
    ...stepsIn([gate], gate.removedIn ?? '', catalog.releases).map(({ release, basis }) => ({
      release,
      cells: [release, 'Gate removed', BASIS_NAMES[basis]],
    })),
  ];
  const notesOfStep = (step: Step) => notesThatMade(step, catalog.notesOf(gate.name));
  const linesUnder = (step: Step) =>
    notesOfStep(step).length > 0
      ? notesOfStep(step).flatMap((note) => noteLines(note, UNDER_STEP, note.actionRequired ? ['Action required'] : []))
      : [UNDER_STEP + colours.dim(NO_NOTE)];
  const steps = rows.map(({ release }) => stepsIn([gate], release, catalog.releases));
  const patches = catalog.releases.flatMap((release) => patchStepsOf(gate, release));
  const table = columns(rows.map(({ cells }) => cells)).split('\n');
  // A patch's step stands under the row that holds its minor.
  const rowOf = ({ release }: Step) =>
    Math.max(
      0,
      rows.findLastIndex((row) => compareVersions(row.release, minorOf(release)) <= 0),
    );
  return {
    lines: table.flatMap((line, index) => [
      line,
      ...steps[index]!.flatMap(linesUnder),
      ...patches
        .filter((step) => rowOf(step) === index)
        .flatMap((step) => [`    ${describePatchStep(step)}`, ...linesUnder(step)]),
    ]),
    notes: [...steps.flat(), ...patches].flatMap(notesOfStep),
  };
}

function releaseLines(gate: Gate, { target, on }: GateVersion, catalog: CatalogIndex): string[] {
  const { advice, grounds, change } = answerOn(gate, target, catalog, on);
  const { main = [], others = [] } = typeof change === 'string' ? {} : briefRecipesOf(change, on !== null);
  const linesOf = ({ title, text }: Recipe, lead = '') => [
    `  ${colours.dim(lead + title)}`,
    ...text.split('\n').map((line) => `    ${terminalText(line)}`),
  ];
  return [
    '',
    colours.bold(terminalText(describeOnVersion(gate, { target, on }, catalog))),
    ...advice.map((sentence) => terminalText(citedText(sentence))),
    ...(typeof change === 'string' ? [] : [terminalText(describeSwitch(change))]),
    ...main.flatMap((recipe) => linesOf(recipe)),
    ...others.flatMap((recipe) => linesOf(recipe, 'Or: ')),
    ...grounds.map((sentence) => colours.dim(terminalText(citedText(sentence)))),
  ];
}

function fieldLines(gate: Gate, catalog: CatalogIndex): string[] {
  const fields = catalog.fieldsOf(gate.name).flatMap(({ kind, path, alsoAt, values, detail, status }) => {
    const which = [values.length > 0 && `set to ${values.join(' or ')}`, detail, status && '(written by the cluster)'];
    return [path, ...alsoAt].map((one) => `  ${terminalText(compact([kind, one, ...which]).join(' '))}`);
  });
  return fields.length > 0 ? ['', 'In manifests:', ...uniq(fields)] : [];
}

function gateText(gate: Gate, catalog: CatalogIndex, version: GateVersion | null): string[] {
  const { outlooks, asOf } = plansIn(catalog);
  const outlook = outlooks.get(gate.name);
  const forecast = catalog.forecasts.forecasts.get(gate.name);
  const history = historyLines(gate, catalog);
  const facts = Object.entries({
    SIG: sigName(gate.sig),
    KEP: gate.keps.join(', '),
    Components: gate.components.join(', '),
    Aliases: gate.aliases.join(', '),
    Requires: gate.cells.at(-1)!.requires.join(', '),
    Plan: outlook ? `${describeGateOutlook(outlook)} ${describePlansAge(asOf)}` : '',
    Removal: forecast ? `${briefForecast(forecast)} (an estimate)` : '',
    Page: publicOrigin() + gatePath(gate.name),
  }).filter(([, value]) => value);
  return [
    `${colours.bold(terminalText(gate.name))}: ${terminalText(describeStanding(gate, catalog))}`,
    ...gate.doubts.map((doubt) => colours.yellow(terminalText(describeDoubt(doubt)))),
    ...(gate.summary ? [terminalText(gate.summary)] : []),
    ...(version ? releaseLines(gate, version, catalog) : []),
    '',
    ...history.lines,
    ...fieldLines(gate, catalog),
    '',
    columns(facts.map(([label, value]) => [colours.dim(label), terminalText(value)])),
    ...creditLines(history.notes, gate.summary !== null),
  ];
}

export const show = (name: string, options: LookupOptions & { release?: string }): Promise<number> =>
  printAnswer(options, async () => {
    const { catalog } = await savedCatalog();
    const gate = requireGate(catalog, name);
    const version = options.release === undefined ? null : requireVersionFor(gate, options.release, catalog);
    const json = { ...gateJson(gate, catalog), ...(version && featureJson(gate, version, catalog)) };
    return { json, text: () => gateText(gate, catalog, version) };
  });
