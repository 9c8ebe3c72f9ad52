import { changesFeed, feed } from '@/lib/api/feeds';

export const GET = feed(({ catalog, query }) => changesFeed(catalog, query));
