import { execFile } from 'node:child_process';

/** The cluster cannot be read at all. The message is one line that names the cause and the next step. */
export class ClusterError extends Error {
  override name = 'ClusterError';
}

/** The server answered one request with an error. The rest of the cluster can still be read. */
export class Refusal extends Error {
  constructor(
    /** Kubernetes' word for it, such as `Forbidden` or `NotFound`. */
    readonly reason: string,
  ) {
    super(reason);
  }
}

export interface KubectlOptions {
  context?: string;
  /** How long one request may take. */
  timeoutMs?: number;
  signal?: AbortSignal;
}

/** The body of a GET of this path of the API server. Throws a `Refusal` or a `ClusterError`. */
export type Get = (path: string) => Promise<string>;

const TIMEOUT_MS = 30_000;
const LARGEST_ANSWER = 256 * 2 ** 20;
const LOG_LINE = /^[IWEF]\d{4} \d\d:/;
const NOT_LOGGED_IN =
  /\(Unauthorized\)|must be logged in|getting credentials|"system:anonymous"|tls: (expired|bad) certificate|Username:/;
const UNREACHABLE = /connection to the server|Unable to connect|no configuration has been provided/;

/** kubectl's conclusion comes last, after its own log and a login plugin's. */
function lastWords(stderr: string): string {
  const lines = stderr.split('\n').filter((line) => line.trim() && !LOG_LINE.test(line));
  const conclusion = lines.findLast((line) => /^(error|unable|the connection)/i.test(line)) ?? lines.at(-1);
  return conclusion ? ` kubectl said: ${conclusion.trim().slice(0, 300)}` : '';
}

function failureOf(stderr: string): Error {
  const said = lastWords(stderr);
  if (NOT_LOGGED_IN.test(stderr))
    return new ClusterError(`Your login to the cluster has expired, or is missing. Log in, and run this again.${said}`);
  const reason = /^Error from server(?: \((\w+)\))?:/m.exec(stderr);
  if (reason) return new Refusal(reason[1] ?? 'an error');
  if (UNREACHABLE.test(stderr))
    return new ClusterError(`kubectl cannot reach a cluster. Check its context, or name one with --context.${said}`);
  return new ClusterError(`kubectl failed.${said}`);
}

/** The time limit is kept here: `--request-timeout` misses a login that hangs, and turns off a Pod's own login. */
function run(args: string[], { context, timeoutMs = TIMEOUT_MS, signal }: KubectlOptions): Promise<string> {
  const words = context === undefined ? args : [`--context=${context}`, ...args];
  const options = { timeout: timeoutMs, killSignal: 'SIGKILL', maxBuffer: LARGEST_ANSWER, signal } as const;
  return new Promise((resolve, reject) => {
    const child = execFile('kubectl', words, options, (error, stdout, stderr) => {
      if (!error) return resolve(stdout);
      if (error.code === 'ENOENT')
        return reject(new ClusterError('--live runs kubectl, which is not on the PATH. Install it, or check files.'));
      if (typeof error.code === 'string') return reject(new ClusterError(`kubectl could not be run: ${error.message}`));
      if (!error.killed) return reject(failureOf(stderr));
      const silence = `kubectl gave no answer in ${timeoutMs / 1000} seconds. See whether \`kubectl version\` works.`;
      reject(new ClusterError(silence + lastWords(stderr)));
    });
    // A prompt for a password would wait unseen.
    child.stdin!.end();
  });
}

/** `--raw` drops the path of the server's address, by which a gateway such as Rancher's tells its clusters apart. */
async function pathOfServer(options: KubectlOptions): Promise<string> {
  const view = ['config', 'view', '--minify', '--output=jsonpath={.clusters[0].cluster.server}'];
  // In a Pod kubectl has no config to show. Any other fault comes up again with the first request.
  const server = await run(view, options).catch(() => '');
  return URL.canParse(server) ? new URL(server).pathname.replace(/\/$/, '') : '';
}

/** All that Gatewatch can do to a cluster is this GET. */
export async function connect(options: KubectlOptions): Promise<Get> {
  const prefix = await pathOfServer(options);
  return (path) => run(['get', '--raw', prefix + path], options);
}
