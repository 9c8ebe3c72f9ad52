import { mapValues, once } from 'es-toolkit';
import { buildCatalog } from '@/lib/catalog/build';
import { readBundle } from '@/lib/catalog/bundle';
import { NO_FACTS } from '@/lib/db/stored';
import { CatalogIndex } from '@/lib/search/catalog-index';
import { observationSchema } from '@/lib/sources/observation';
import { bundledCatalog } from './catalog';

export const bundledIndex = once(() => new CatalogIndex(bundledCatalog()));

const bundle = once(readBundle);
const noAuthoredRows = once(() => mapValues(bundle().authored, () => []));

/** "beta on", "ga on locked". */
export function state(text) {
  const [stage, setting, lock] = text.split(' ');
  return { stage, default: setting ? setting === 'on' : null, locked: lock === 'locked' };
}

export const observed = (version, gates, more = {}) =>
  observationSchema.parse({
    version,
    basis: 'source',
    gates: mapValues(gates, (gate) => (typeof gate === 'string' ? state(gate) : gate)),
    ...more,
  });

/** Each stage is [state, from, to]. */
export const page = (name, stages, more = {}) => ({
  name,
  formerNames: [],
  removed: false,
  description: null,
  stages: stages.map(([text, from, to = null]) => ({ ...state(text), locked: state(text).locked || null, from, to })),
  ...more,
});

/** A catalog made of nothing but these inputs. */
export const smallCatalog = ({ authored = {}, ...facts }) =>
  buildCatalog(
    {
      ...NO_FACTS,
      fields: { ...mapValues(bundle().fields, () => []), 'api-releases': bundle().fields['api-releases'] },
      options: mapValues(bundle().options, () => []),
      ...facts,
      authored: { ...noAuthoredRows(), ...authored },
    },
    [],
  );
