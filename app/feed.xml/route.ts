import { feed } from '@/lib/api/download';
import { changesFeed } from '@/lib/api/feeds';

export const GET = feed(({ catalog, query }) => changesFeed(catalog, query));
