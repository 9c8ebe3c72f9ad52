import { expect, it } from 'vitest';
import { queryParts } from '@/lib/search/query-parts';

it.each([
  ['Sidecar, "feature  gate" (beta)', ['Sidecar', 'feature gate', 'beta']],
  ['“on by default” ‘off again’ 「ベータに昇格」', ['on by default', 'off again', 'ベータに昇格']],
  ['"never closed', ['never', 'closed']],
  ['`--feature-gates` #123, @kim kubelet’s 1.33.', ['--feature-gates', '#123', '@kim', "kubelet's", '1.33']],
  ['"" , ?', []],
])('splits %j into words and phrases', (query, parts) => expect(queryParts(query)).toEqual(parts));
