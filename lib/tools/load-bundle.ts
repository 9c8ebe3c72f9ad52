import { program } from 'commander';
import { DatabaseError } from '@/lib/db/errors';
import { loadingNotice } from '@/lib/db/location';
import { loadBundle, openDatabase } from '@/lib/db/open';
import { terminalText } from '@/lib/formats/terminal';

try {
  await openDatabase({
    load() {
      console.log(terminalText(loadingNotice()));
      return loadBundle();
    },
  });
} catch (error) {
  if (error instanceof DatabaseError) program.error(`gatewatch: ${error.message}`);
  throw error;
}
