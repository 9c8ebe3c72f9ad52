import path from 'node:path';
import { fileURLToPath } from 'node:url';

/** This file lies one folder below the root both as source (lib/) and bundled (dist/). */
export const PACKAGE_ROOT = path.dirname(path.dirname(fileURLToPath(import.meta.url)));
