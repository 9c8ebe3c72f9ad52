import type { Target } from '@/lib/lifecycle/releases';
import { holdsVariable } from '../extract/templates';
import type { Entry, Finding, Invocation, Receiver, Ruling, Skipped } from '../model';
import { dependencyRulings } from './dependencies';
import { readEmulation } from './emulation';
import { refusalOfName } from './names';
import { dialectOf, parseAssignments, type Setting } from './parser';
import type { Rulebook } from './rulebook';
import { rule, type Judge } from './ruling';
import { rulingOnState } from './states';

const VARIABLE = 'It holds a variable that is not expanded here. Check the expanded text.';
const STRANGERS = "Nothing says that a Kubernetes component receives it, and the names are mostly not Kubernetes'.";
const LONGEST_SHOWN = 200;

const shown = (text: string): string => (text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text);
const unexpanded = ({ name, value }: Entry): boolean => holdsVariable(name) || holdsVariable(value ?? '');

/** Judges the processes of a check against one target, and keeps what it finds. */
export class Hearing {
  readonly findings: Finding[] = [];
  readonly skipped: Skipped[] = [];
  private readonly rulings = new Map<string, Ruling | null>();
  private processes = 0;

  constructor(
    private readonly book: Rulebook,
    private readonly target: Target,
  ) {}

  skip(file: string, { name, line }: Entry, reason: string): void {
    if (name) this.skipped.push({ gate: shown(name), file, line, reason });
  }

  /** `hasMore` says that the process may get further gates from elsewhere in the input. */
  hear(file: string, invocation: Invocation, hasMore: boolean): void {
    const { receiver, assignments } = invocation;
    const entries = assignments.flatMap((assignment) => assignment.entries);
    if (typeof receiver === 'string' || (receiver.guessed && !this.mostlyKnown(entries))) {
      for (const entry of entries) this.skip(file, entry, typeof receiver === 'string' ? receiver : STRANGERS);
      return;
    }
    this.processes++;
    const dialect = dialectOf(receiver, this.target.minor);
    const judge = this.judgeFor(file, invocation, receiver);
    const settings = parseAssignments(assignments, receiver, dialect).map((setting) => {
      const own = receiver.mixed && this.isKubeadms(setting.name) ? this.kubeadm() : judge;
      if (invocation.branches) Object.assign(setting, { overriddenBy: undefined, reach: 'validated' });
      return { setting, judge: own, ruling: this.rulingOn(own, setting) };
    });

    const accepted = settings.filter(({ ruling }) => typeof ruling !== 'string' && ruling.severity !== 'error');
    const values = new Map(accepted.map(({ setting }) => [setting.name, setting.on!]));
    const incomplete = hasMore || Boolean(invocation.branches) || entries.some(unexpanded);
    const breaches =
      judge.scope === 'kubernetes' ? dependencyRulings(judge, values, incomplete) : new Map<string, Ruling>();
    for (const { setting, judge, ruling } of settings) {
      if (typeof ruling === 'string') this.skip(file, { ...setting.entry, name: setting.name }, ruling);
      else {
        const breach = ruling.severity === 'error' ? undefined : breaches.get(setting.name);
        this.record(file, judge, { ...setting.entry, name: setting.name }, breach ?? ruling);
      }
    }
  }

  private mostlyKnown(entries: Entry[]): boolean {
    const named = entries.filter(({ name }) => name && !holdsVariable(name));
    const known = named.filter(({ name, value }) => value !== null && this.book.resembles(name.replace(/^kube:/, '')));
    return named.length === 0 || known.length * 2 > named.length;
  }

  private isKubeadms = (name: string): boolean =>
    !this.book.gate('kubernetes', name) && Boolean(this.book.gate('kubeadm', name));

  private kubeadm = (): Judge => ({
    book: this.book,
    target: this.target,
    component: 'kubeadm',
    scope: 'kubeadm',
    emulated: null,
  });

  private judgeFor(file: string, { emulatedVersions: flags }: Invocation, receiver: Receiver): Judge {
    const { book, target } = this;
    const { component } = receiver;
    const judge: Judge =
      component === 'kubeadm' ? this.kubeadm() : { book, target, component, scope: 'kubernetes', emulated: null };
    const flag = flags.at(-1);
    if (!flag) return judge;
    if (flags.some(unexpanded)) {
      this.skip(file, flag, VARIABLE);
      return judge;
    }
    const emulation = readEmulation(book, target, dialectOf(receiver, target.minor), flags);
    if (!emulation || 'minor' in emulation) return { ...judge, emulated: emulation };
    this.record(file, judge, flag, rule(judge, 'invalid', emulation));
    return judge;
  }

  /** Or the reason to skip the setting. The name is judged before the value. */
  private rulingOn(
    judge: Judge,
    { entry, name, on, syntaxFault, valueFault, overriddenBy, reach }: Setting,
  ): Ruling | string {
    const overridden = overriddenBy && `Another value, on line ${overriddenBy.line}, overrides it.`;
    if (reach === 'dropped') return overridden!;
    if (holdsVariable(name)) return VARIABLE;
    if (syntaxFault) return rule(judge, 'invalid', syntaxFault);
    const refusal = this.once(judge, `name ${on} ${name}`, () => refusalOfName(judge, shown(name), on));
    if (refusal) return refusal;
    if (unexpanded(entry)) return VARIABLE;
    if (valueFault) return rule(judge, 'invalid', { ...valueFault, gate: this.book.gate(judge.scope, name) });
    const ruling = this.once(judge, `state ${on} ${name}`, () => rulingOnState(judge, name, on!))!;
    return overridden && !(ruling.severity === 'error' && reach === 'validated') ? overridden : ruling;
  }

  /** A fleet's manifests repeat the same few settings many times. */
  private once({ component, emulated }: Judge, question: string, answer: () => Ruling | null): Ruling | null {
    const key = `${component} ${emulated?.minor} ${question}`;
    if (!this.rulings.has(key)) this.rulings.set(key, answer());
    return this.rulings.get(key)!;
  }

  private record(file: string, { component, emulated }: Judge, { name, value, line }: Entry, ruling: Ruling): void {
    // Spelt out, since spreading makes each of very many findings several times larger.
    const { verdict, severity, statement, fix, since, link, basis } = ruling;
    this.findings.push({
      gate: shown(name),
      value: shown(value ?? ''),
      component,
      file,
      line,
      verdict,
      severity,
      statement,
      fix,
      since,
      link,
      basis,
      process: this.processes,
      emulated: emulated?.minor ?? null,
    });
  }
}
