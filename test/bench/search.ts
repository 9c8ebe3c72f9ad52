// How often search answers the fixtures' questions. `--misses` lists those whose answer is not first.
import { answered } from '../support/search';

const named = process.argv.slice(2).filter((argument) => !argument.startsWith('--'));

for (const fixture of named.length > 0 ? named : ['sample-questions', 'questions', 'held-out-questions']) {
  const questions = answered(fixture);
  const within = (count) => questions.filter(({ place }) => place < count).length;
  console.log(`${fixture}: of ${questions.length}, ${within(1)} first and ${within(3)} in the first three`);
  for (const { ask, finds, labels, place } of process.argv.includes('--misses') ? questions : []) {
    if (place > 0) console.log(`  ${ask}\n    wanted ${finds} (place ${place + 1}), got ${labels.slice(0, 3).join(', ')}`);
  }
}
