import { nameToEmoji } from 'gemoji';

// Code is matched only to be left alone. `system:key:x` and `10:100:1` hold no shortcode.
const CODE_OR_SHORTCODES = /```[^]*?```|`[^`\n]*`|(?<![\w:/=])((?::[a-z0-9_+-]{1,50}:)+)/g;

/** `:pencil:` as 📝, as the sites that notes and articles are written for show it. */
export const withEmoji = (text: string): string =>
  text.replace(
    CODE_OR_SHORTCODES,
    (match, shortcodes: string | undefined) =>
      shortcodes?.replace(/:([^:]+):/g, (code, name: string) =>
        Object.hasOwn(nameToEmoji, name) ? nameToEmoji[name]! : code,
      ) ?? match,
  );
