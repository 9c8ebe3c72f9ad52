import { CopyButton } from '@/components/ui/copy-button';
import { Section } from '@/components/ui/section';
import type { Gate } from '@/lib/lifecycle/model';
import { switchOf } from '@/lib/lifecycle/recipes/gate-switch';
import { recipesOf, type Recipe } from '@/lib/lifecycle/recipes/recipes';
import { listed, onOff } from '@/lib/text/wording';
import type { Column } from '@/lib/timeline/lanes';
import { feedPath, gatePath } from '@/lib/urls';

const Snippet = ({ title, text }: Pick<Recipe, 'title' | 'text'>) => (
  <figure className="snippet">
    <figcaption className="row">
      {title} <CopyButton quiet label="Copy" name={`Copy ${title}`} text={text} />
    </figcaption>
    <pre>{text}</pre>
  </figure>
);

/** Shown while some supported release, or the newest, still lets the gate be set. */
export function HowToSet({ gate, gates, columns }: { gate: Gate; gates: Gate[]; columns: Column[] }) {
  const newest = columns.at(-1)!.version;
  const cell = gate.cells.findLast(({ locked }) => !locked);
  const isCurrent = cell?.release === newest;
  if (!cell || !(isCurrent || columns.some(({ version, supported }) => supported && version === cell.release)))
    return null;
  const change = switchOf(gate, { minor: cell.release, observed: null }, gates);
  if (!change) return null;
  const [{ value }, alongWith, recipes] = [change, change.gates.slice(1), recipesOf(change)];
  const together = alongWith.length > 0 ? ` It needs ${listed(alongWith)} ${onOff(value)} as well.` : '';
  return (
    <Section
      title="How to set it"
      intro={`To turn it ${onOff(value)}${isCurrent ? '' : `, in ${cell.release} and no later`}.${together}`}
    >
      {recipes.map((recipe) => (
        <Snippet key={recipe.title} {...recipe} />
      ))}
    </Section>
  );
}

export function Embeds({ gate, origin }: { gate: Gate; origin: string }) {
  const page = gatePath(gate.name);
  const markdown = (image: string) => `[![${gate.name}](${origin}${page}/${image})](${origin}${page})`;
  return (
    <Section title="Share and follow">
      <p className="row">
        <a className="button" href={feedPath(page)}>
          Atom feed
        </a>
        <a className="button" href={`/api/v1${page}`}>
          JSON
        </a>
        <a className="button" href={`${page}/badge.svg`}>
          Badge
        </a>
        <a className="button" href={`${page}/lane.svg`}>
          Lane
        </a>
      </p>
      <Snippet title="Badge, in Markdown" text={markdown('badge.svg')} />
      <Snippet title="Lane, in Markdown" text={markdown('lane.svg')} />
    </Section>
  );
}
