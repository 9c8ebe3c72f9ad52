import { once } from 'es-toolkit';
import { canIUse } from '@/lib/can-i-use/can-i-use';
import { fieldRulesOf } from '@/lib/can-i-use/rules';
import { bundledCatalog } from '../support/catalog';

export const fieldRules = once(() => JSON.parse(JSON.stringify(fieldRulesOf(bundledCatalog()))));

export const ask = (text, on = ['1.34'], cluster = undefined) =>
  canIUse([{ file: 'in.yaml', text }], { on, cluster }, fieldRules());

export const everythingOn = once(() => ({
  gates: Object.fromEntries(fieldRules().gates.map(({ name }) => [name, true])),
  apiVersions: fieldRules().api.kinds.map(({ apiVersion }) => apiVersion),
}));
