/** Outside text for one line: control and direction characters are shown, not obeyed, and so are those that XML forbids. */
export const terminalText = (text: string): string =>
  text
    .replace(/[\t\r\n]+/g, ' ')
    .replace(
      /[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069\ufffe\uffff]/gu,
      (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
    );
