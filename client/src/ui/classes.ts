const LIST = new Intl.ListFormat("en-GB");

/** "Ann, Bo and Cy" */
export function listed(names: string[]): string {
  return LIST.format(names);
}

export function counted(number: number, noun: string, plural = `${noun}s`): string {
  return `${number} ${number === 1 ? noun : plural}`;
}

/** Joins the class names that apply. */
export function classes(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}
