// ESLint rules on where a file's imports lead. `import/no-cycle` passes over types, which tie files together too.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import ts from 'typescript';

const ROOT = path.resolve(import.meta.dirname, '..');
const OPTIONS = { moduleResolution: ts.ModuleResolutionKind.Bundler, paths: { '@/*': [`${ROOT}/*`] } };

/** The project's files by path, and packages by name. @param {string} file @param {string} text */
const importsIn = (file, text) =>
  ts.preProcessFile(text).importedFiles.flatMap(({ fileName, pos }) => {
    const isOurs = /^(\.|@\/)/.test(fileName);
    const target = isOurs
      ? ts.resolveModuleName(fileName, file, OPTIONS, ts.sys).resolvedModule?.resolvedFileName
      : fileName;
    return target ? { target: isOurs ? path.resolve(target) : target, pos } : [];
  });

/** @type {Map<string, {modified: number | undefined, targets: string[]}>} */
const known = new Map();

/** @param {string} file */
function targetsOf(file) {
  if (!path.isAbsolute(file)) return [];
  const modified = ts.sys.getModifiedTime?.(file)?.getTime();
  const entry = known.get(file);
  if (entry && entry.modified === modified) return entry.targets;
  const targets = importsIn(file, readFileSync(file, 'utf8')).map(({ target }) => target);
  known.set(file, { modified, targets });
  return targets;
}

/**
 * @param {string} message
 * @param {(target: string, file: string) => boolean} isForbidden
 * @returns {import('eslint').Rule.RuleModule}
 */
const neverReaching = (message, isForbidden) => ({
  create: ({ filename, sourceCode, report }) => ({
    Program() {
      const seen = new Set();
      /** @param {string} target @returns {string[] | undefined} */
      function chainFrom(target) {
        if (isForbidden(target, filename)) return [target];
        if (seen.has(target)) return undefined;
        seen.add(target);
        const rest = targetsOf(target).map(chainFrom).find(Boolean);
        return rest && [target, ...rest];
      }
      for (const { target, pos } of importsIn(filename, sourceCode.text)) {
        const chain = chainFrom(target)
          ?.join(' → ')
          .replaceAll(ROOT + path.sep, '');
        if (chain) report({ loc: sourceCode.getLocFromIndex(pos), message: `${message}: ${chain}` });
      }
    },
  }),
});

export const importRules = {
  'no-circle': neverReaching('This import leads back here', (target, file) => target === file),
  'runs-in-browser': neverReaching('This folder runs in the browser too', (target) =>
    /^(node:|next($|\/)|@prisma\/|@?libsql)/.test(target),
  ),
};
