import { readFileSync } from 'node:fs';
import { deserialize } from 'node:v8';
import { once } from 'es-toolkit';
import { buildCatalog } from '@/lib/catalog/build';
import { readBundle } from '@/lib/catalog/bundle';

export const bundledCatalog = once(() => {
  // A test with a bundle of its own has a root of its own.
  const { GATEWATCH_TEST_CATALOG: built, GATEWATCH_ROOT: root } = process.env;
  return built && !root ? deserialize(readFileSync(built)) : buildCatalog(readBundle(), []);
});
export const bundledGate = (name) => bundledCatalog().gates.find((gate) => gate.name === name);
