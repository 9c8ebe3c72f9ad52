import { program } from 'commander';
import { DatabaseError } from '@/lib/db/errors';
import { dataFolder } from '@/lib/db/location';
import { openDatabase } from '@/lib/db/open';

try {
  await openDatabase({ onLoad: () => console.log(`Loading the catalog into ${dataFolder()}…`) });
} catch (error) {
  if (error instanceof DatabaseError) program.error(`gatewatch: ${error.message}`);
  throw error;
}
