import { breakable } from './breakable';
import { CopyButton } from './copy-button';

export const Snippet = ({ title, text }: { title: string; text: string }) => (
  <figure className="snippet">
    <figcaption>
      {title} <CopyButton quiet label="Copy" name={`Copy ${title}`} text={text} />
    </figcaption>
    <pre>{breakable(text)}</pre>
  </figure>
);
