// The index of the data as it is now. It is built once for each state, and a warm command finds it without Prisma.
import { derivedFolder } from '@/lib/db/derived';
import { remembered } from '@/lib/db/remembered';
import { loadIndex, loadJapanese, type SearchIndex } from '@/lib/search/search-index';
import { hasJapanese } from '@/lib/search/terms';

async function sources() {
  const [{ withCurrent }, words, builders] = await Promise.all([
    import('@/lib/db/current'),
    import('@/lib/db/words'),
    import('@/lib/search/build-index'),
  ]);
  const catalog = await withCurrent((data) => data.catalog);
  return { catalog, symptoms: await words.readSymptoms(), readTranslations: words.readTranslations, ...builders };
}

/** Kept until the data changes. A failure is not kept. */
function perState<T>(load: () => Promise<T>): () => Promise<T> {
  let kept: { state: string; value: Promise<T> } | undefined;
  return () => {
    const state = derivedFolder();
    if (kept?.state !== state) {
      kept = { state, value: load() };
      kept.value.catch(() => (kept = undefined));
    }
    return kept.value;
  };
}

export const storedIndex = () =>
  remembered('search-index', async () => {
    const { catalog, symptoms, buildIndex } = await sources();
    return buildIndex(catalog, symptoms);
  });

export const storedJapanese = () =>
  remembered('search-index-ja', async () => {
    const { catalog, symptoms, readTranslations, buildJapanese } = await sources();
    return buildJapanese(catalog, symptoms, await readTranslations());
  });

const english = perState(async () => loadIndex(await storedIndex()));
const japanese = perState(async () => loadJapanese(await storedJapanese()));

export const indexFor = async (text: string): Promise<SearchIndex> => ({
  ...(await english()),
  japanese: hasJapanese(text) ? await japanese() : undefined,
});
