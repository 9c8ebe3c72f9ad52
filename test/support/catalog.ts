import { once } from 'es-toolkit';
import { buildCatalog } from '@/lib/catalog/build';
import { readBundle } from '@/lib/catalog/bundle';

export const bundledCatalog = once(() => buildCatalog(readBundle(), []));
export const bundledGate = (name) => bundledCatalog().gates.find((gate) => gate.name === name);
