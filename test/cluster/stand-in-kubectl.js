// Answers as kubectl would for the cluster in cluster.json, in the folder that STAND_IN names, and logs each call there.
import { appendFileSync, readFileSync } from 'node:fs';

const folder = process.env.STAND_IN;
const cluster = JSON.parse(readFileSync(`${folder}/cluster.json`, 'utf8'));
const { objects = [], version = 'v1.32.3', metrics = '', prefix = '', errors = {}, hangsAt } = cluster;
const args = process.argv.slice(2);
appendFileSync(`${folder}/calls`, `${JSON.stringify(args)}\n`);

function fail(message) {
  console.error(message);
  process.exitCode = 1;
}

function page(all, query) {
  const start = Number(query.get('continue'));
  const end = start + (Number(query.get('limit')) || all.length);
  return { items: all.slice(start, end), metadata: { continue: end < all.length ? String(end) : '' } };
}

function answer(request) {
  const { pathname, searchParams: query } = new URL(request.slice(prefix.length), 'https://127.0.0.1');
  const error = Object.keys(errors).find((pattern) => new RegExp(pattern).test(request));
  if (error !== undefined) return fail(errors[error]);
  if (pathname === hangsAt) return setInterval(() => {}, 1000);
  if (pathname === '/metrics') return console.log(metrics);
  if (pathname === '/version') return console.log(cluster.versionBody ?? JSON.stringify({ gitVersion: version }));
  const [, namespace, resource, name] = /v1(?:\/namespaces\/([^/]+))?\/(\w+)(?:\/(.+))?$/.exec(pathname);
  const outside = /metadata\.namespace!=([\w-]+)/.exec(query.get('fieldSelector'))?.[1];
  const without = query.get('labelSelector')?.slice(1);
  const all = objects.filter(
    ({ kind, metadata }) =>
      `${kind.toLowerCase()}s` === resource &&
      (!namespace || metadata.namespace === namespace) &&
      (!outside || metadata.namespace !== outside) &&
      !metadata.labels?.[without],
  );
  const body = name ? all.find(({ metadata }) => metadata.name === name) : page(all, query);
  return body ? console.log(JSON.stringify(body)) : fail(`Error from server (NotFound): ${name} not found`);
}

if (args.includes('config')) process.stdout.write(`https://127.0.0.1${prefix}`);
else answer(args.at(-1));
