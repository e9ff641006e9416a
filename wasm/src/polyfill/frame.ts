// What the specification asks of the document that calls. Outside a window there is none to ask.

interface Policy {
  features(): string[];
  allowsFeature(feature: string): boolean;
}

// A removed frame no longer gives these out.
export const { DOMException } = globalThis;
const page: (Document & { permissionsPolicy?: Policy; featurePolicy?: Policy }) | undefined = globalThis.document;

export function checkActive(): void {
  if (page && !page.defaultView) throw new DOMException("The document is not active.", "InvalidStateError");
}

/** A browser that does not know the "summarizer" policy cannot say, and then it is allowed. */
export function isAllowed(): boolean {
  const policy = page?.permissionsPolicy ?? page?.featurePolicy;
  return !policy?.features().includes("summarizer") || policy.allowsFeature("summarizer");
}
