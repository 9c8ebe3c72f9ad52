import { kebabCase } from 'es-toolkit';
import { z } from 'zod';
import { atomFeed, type FeedSubject } from '@/lib/formats/atom';
import { TABLE_FORMATS, type Table } from '@/lib/formats/table';
import { publicOrigin } from '@/lib/config';
import { checked, route, typed, type Call } from './route';

const formatQuery = z.object({ format: z.enum(['csv', 'json', 'markdown']).default('csv') });

/** A GET handler that offers a view's rows as a file, in the format that `?format=` names. */
export const download = <Params>(tableOf: (call: Call<Params>) => Table) =>
  route<Params>((call) => {
    const { type, extension, write } = TABLE_FORMATS[checked(formatQuery, call.query).format];
    const table = tableOf(call);
    const name = kebabCase(table.title.replace(/[^\w ]/g, ' '));
    return typed(write(table, publicOrigin()), type, {
      'Content-Disposition': `attachment; filename="${name}.${extension}"`,
    });
  });

/** A GET handler for the Atom feed of some gates. */
export const feed = <Params>(subjectOf: (call: Call<Params>) => FeedSubject) =>
  route<Params>((call) => typed(atomFeed(subjectOf(call), call.catalog, publicOrigin()), 'application/atom+xml'));
