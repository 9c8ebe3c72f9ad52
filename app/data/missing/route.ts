import { explainMissing } from '@/lib/queries/missing';
import { route } from '@/lib/api/route';
import { queryReader } from '@/lib/search/query';

export const GET = route(({ catalog, query }) => {
  const { text } = queryReader(query);
  return Response.json(explainMissing(catalog, text('section'), text('name')));
});
