/** The permission for a web page's site, and for no other. */
export function originOf(url: string): string {
  const { protocol, hostname } = new URL(url);
  return `${protocol}//${hostname}/*`;
}

export const isWebPage = (url = "") => /^https?:/.test(url);

/** Must be called during a click, before any await. */
export async function requestAccess(permissions: chrome.permissions.Permissions): Promise<void> {
  if (!(await chrome.permissions.request(permissions)))
    throw new Error("Pith was not given permission, so it read nothing.");
}

/** A tab that could be read if the user allowed its site. */
export class NeedsAccess extends Error {
  readonly origin: string;

  constructor(url: string) {
    super("Pith may not read this tab. If it shows a PDF, allow Pith to fetch it from its site.");
    this.origin = originOf(url);
  }
}
