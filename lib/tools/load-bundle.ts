import { program } from 'commander';
import { DatabaseError } from '@/lib/db/errors';
import { dataFolder } from '@/lib/db/location';
import { loadBundle, openDatabase } from '@/lib/db/open';

try {
  await openDatabase({
    load() {
      console.log(`Loading the catalog into ${dataFolder()}…`);
      return loadBundle();
    },
  });
} catch (error) {
  if (error instanceof DatabaseError) program.error(`gatewatch: ${error.message}`);
  throw error;
}
