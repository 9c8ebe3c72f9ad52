import { Section } from '@/components/ui/section';
import { Snippet } from '@/components/ui/snippet';
import { apiPath, feedPath, fileUrl, gatePath } from '@/lib/urls';

export function Embeds({ name, origin }: { name: string; origin: string }) {
  const page = gatePath(name);
  const files = {
    'Atom feed': feedPath(page),
    JSON: apiPath(page),
    Badge: `${page}/badge.svg`,
    Lane: `${page}/lane.svg`,
  };
  const markdown = (image: string) => `[![${name}](${origin}${image})](${origin}${page})`;
  return (
    <Section title="Share and follow">
      <p className="row">
        {Object.entries(files).map(([label, path]) => (
          <a key={label} className="button" href={fileUrl(path)}>
            {label}
          </a>
        ))}
      </p>
      <Snippet title="Badge, in Markdown" text={markdown(files.Badge)} />
      <Snippet title="Lane, in Markdown" text={markdown(files.Lane)} />
    </Section>
  );
}
