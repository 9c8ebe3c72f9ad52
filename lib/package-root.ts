import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { givenPackageRoot } from './config';

/** This file lies one folder below the root both as source (lib/) and bundled (dist/). next.config sets GATEWATCH_ROOT. */
export const PACKAGE_ROOT = givenPackageRoot() ?? path.dirname(path.dirname(fileURLToPath(import.meta.url)));
