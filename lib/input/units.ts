import { blank, type Excerpt } from './excerpt';

export const isUnit = (text: string): boolean =>
  /^\s*(?:(?:[#;].*)?\n\s*)*(?:\[(?:Unit|Service)\]|Exec\w+=|Environment=)/.test(text.slice(0, 4096));

/** The script that does what a systemd unit does, with every offset kept. Comments may stand inside a continued line. */
export function unitAsScript(source: Excerpt): Excerpt {
  const uncommented = source.text.replace(/^[ \t]*[#;].*/gm, (line, at: number) =>
    /\\[ \t]*\n(?:[ \t]*[#;].*\n)*$/.test(source.text.slice(Math.max(0, at - 4096), at))
      ? '\\'.padStart(line.length)
      : blank(line),
  );
  return source.rewritten(
    uncommented.replace(/^(?:.*\\[ \t]*\n)*.*/gm, (directive) => {
      const [lead, name] = /^[ \t]*(Exec\w+|Environment)[ \t]*=[-@+!:]*/.exec(directive) ?? [];
      if (!lead) return /^\s*(?:\[|\w+[ \t]*=)/.test(directive) ? blank(directive) : directive;
      return (name === 'Environment' ? 'export' : '').padEnd(lead.length) + directive.slice(lead.length);
    }),
  );
}

export const isDockerfile = (text: string): boolean => /^(?:\s*(?:#|ARG ).*\n)*\s*FROM \S/.test(text.slice(0, 4096));

/** A Dockerfile's commands that are written as JSON lists. */
export const EXEC_FORM = /(?<=^(?:RUN|CMD|ENTRYPOINT) +)\[(?:.*\\\n)*.*\]/gm;

/** The same for a Dockerfile's other commands. */
export const dockerfileAsScript = (source: Excerpt): Excerpt =>
  source.rewritten(source.text.replace(EXEC_FORM, blank).replace(/^(?:RUN|CMD|ENTRYPOINT) +/gm, blank));
