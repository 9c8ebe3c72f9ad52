import { inside, type Place } from './place';
import { holdsVariable } from './templates';
import { componentRun, fullName, isInstaller, programName, projectIn, shortName, subjectOf } from './vocabulary';

/** Words that stand before a program, or that only write the flag somewhere. */
const NOT_A_PROGRAM =
  /^(sudo|exec|env|export|const|let|var|local|declare|readonly|set|nohup|time|if|then|else|do|echo|printf|cat|tee|sed|awk|jq|yq|bash|sh|snap|ssh|add|use|run|with|and|or|the|go-runner)$/;
const LOOK_BEHIND = 32_768;

/** `/var/lib/kubelet` is a folder, and `/usr/bin/kubelet` a program. */
const mayBeRun = (word: string): boolean => !/\/(lib|etc|log|run|args|default|sysconfig)\/[^/]*$/.test(word);

/** A flag or a variable that carries a component's arguments: `--kubelet-arg`, `KUBE_API_ARGS`. */
function carriesArguments(word: string): boolean {
  if (!/(args?|opts|options|flags|bin)\W{0,2}$/i.test(word)) return false;
  const subject = subjectOf(word);
  return Boolean(fullName(subject) ?? shortName(subject) ?? projectIn(subject));
}

/** Follows a command line from flag to flag, to tell which program each one reaches. */
export class Command {
  private place: Place;
  private program: string | null = null;
  private sawFlag = false;
  private isJson?: boolean;
  private carriers = new Map<string, Place>();
  private carrier: Place | null = null;

  /** `destination` is the file that the statement writes to, if any. */
  constructor(
    private readonly around: Place,
    private readonly destination: string,
  ) {
    this.place = destination ? inside(around, destination) : around;
  }

  /** Takes in the text since the last flag, and gives the place of the next. */
  advance(text: string): Place {
    this.isJson ??= /^\s*[[{]/.test(text);
    const recent = text.slice(-LOOK_BEHIND);
    const objects = this.isJson ? recent.split(/[[,]\{"/) : [recent];
    const commands = objects.at(-1)!.split(/&&|\|\||[;|] /);
    if (objects.length > 1 || commands.length > 1) this.start(null);
    // In JSON on one line, each object of a list may be another container.
    if (objects.length > 1) this.place = inside(this.place, 'item');
    const before = this.program;
    let other: string | null = null;
    let afterFlag = false;
    // Neither the key of `key = value` nor a function's name is a program.
    const command = commands.at(-1)!.replace(/(?<=\w)(?: {1,40}=|(?=\())/g, '=');
    for (const word of command.match(/[^\s"'`,[\](){}\\]+(?:\\\w[^\s"',]*)?/g) ?? []) {
      const [name = '', value] = word.split('=', 2);
      const isFlag = /^-+\w/.test(word);
      // The word after a running program's flag is that flag's value.
      const isValue = afterFlag && this.program !== null;
      afterFlag = isFlag && value === undefined;
      const program = isFlag || isValue ? '' : /^Exec/.test(name) ? (value ?? '') : value === undefined ? word : '';
      if (word.length < 200 && carriesArguments(name)) this.carry(name);
      else if (
        program &&
        mayBeRun(program) &&
        (componentRun(program) || program === 'helm' || (!this.program && isInstaller(program)))
      ) {
        this.start(program);
      } else if (program && this.program && programName(this.program) === 'hyperkube' && shortName(subjectOf(word))) {
        this.carry(word);
      } else if (isFlag) {
        this.sawFlag = true;
        if (/-arg$/.test(this.carrier?.key ?? '') && /-arg$/.test(name)) this.carrier = null;
      } else if (/^\d+:\d\d/.test(word)) {
        // In `ps` output the command follows the times.
        other = null;
      } else if (
        this.isProgram(program) &&
        (projectIn(program) ||
          (!this.sawFlag && (objects.length === 1 || program.includes('/')) && (!other || program.includes('/'))))
      ) {
        other = program;
      }
    }
    if (other && (this.program === 'helm' ? projectIn(other) : !this.program && !before && !this.carrier))
      this.start(other);
    this.sawFlag = true;
    return this.carrier ?? this.place;
  }

  private isProgram(word: string): boolean {
    const name = programName(word);
    return (
      /^[a-z][\w.-]+$/.test(name) &&
      !/:$|\.go:/.test(word) &&
      !NOT_A_PROGRAM.test(name) &&
      !holdsVariable(name) &&
      !this.destination
    );
  }

  private start(program: string | null): void {
    this.program = program;
    this.place = program ? inside(this.around, program, 'program') : inside(this.around, this.destination);
    this.sawFlag &&= program !== null;
    this.carriers = new Map();
    this.carrier = null;
  }

  private carry(name: string): void {
    this.carrier = this.carriers.get(name) ?? inside(this.place, name);
    this.carriers.set(name, this.carrier);
  }
}
