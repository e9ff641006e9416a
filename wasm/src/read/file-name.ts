/** A file's name without its extension. */
export const stem = (name: string) => name.replace(/(?<=.)\.[^.]*$/, "");
