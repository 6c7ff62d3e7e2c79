/** With LF for each CR that ends a line alone, so that all other code knows only LF and CRLF. Offsets hold. */
export const withLineFeeds = (text: string): string => text.replace(/\r(?!\n)/g, '\n');

/** New code as it is to stand in a text: with CR for its LFs, if that is how the text's first line ends. */
export const withLineEndsOf = (text: string, code: string): string =>
  code.includes('\n') && /\r\n?|\n/.exec(text)?.[0] === '\r'
    ? code.replace(/(?<!\r)\n/g, '\r')
    : code;
