export const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

/** "A", "A and B", "A, B and C". */
export const listed = (names: readonly string[]): string =>
  new Intl.ListFormat("en-GB").format(names);

/** With a true minus sign. */
export const signed = (points: number): string => `${points}`.replace("-", "−");
