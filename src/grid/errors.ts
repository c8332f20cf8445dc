/** Input that sourcewater refuses. The message names the cause, and is fit to show to the person who gave it. */
export class InputError extends Error {
  override name = 'InputError';
}

/** A string, since a literal would have Unicode's tables loaded at every start. */
const UNPRINTABLE = '[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Zl}\\p{Zp}]';

/** Text from a user with its control and direction characters spelt out, so that it cannot steer a terminal. */
export function printable(text: string): string {
  return text.replace(new RegExp(UNPRINTABLE, 'gu'), (c) => `\\u{${c.codePointAt(0)?.toString(16)}}`);
}
