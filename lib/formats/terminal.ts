/** Outside text for one line of a terminal: control and direction characters are shown, not obeyed. */
export const terminalText = (text: string): string =>
  text
    .replace(/[\t\r\n]+/g, ' ')
    .replace(
      /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu,
      (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
    );
