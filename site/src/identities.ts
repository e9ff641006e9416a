import type { Anonymized, EntityType } from "pith-summarizer";
import { folded } from "./corrections.js";
import type { Span } from "./text-view.js";

/** All the mentions that share a placeholder. */
export interface Identity {
  placeholder: string;
  type: EntityType;
  /** The longest first. */
  spellings: string[];
  /** That of its surest mention. */
  confidence: number;
  mentions: Mention[];
}

/** A placeholder in the safe text. */
export interface Mention extends Span {
  original: string;
  identity: Identity;
}

/** Groups the entities of a result, the doubtful first, and finds each in the safe text. */
export function identify(source: string, { entities }: Anonymized): { identities: Identity[]; mentions: Mention[] } {
  const byPlaceholder = new Map<string, Identity>();
  let growth = 0;
  const mentions = entities.map(({ start, end, type, placeholder, confidence }) => {
    const identity = byPlaceholder.get(placeholder) ?? { placeholder, type, spellings: [], confidence, mentions: [] };
    byPlaceholder.set(placeholder, identity);
    const original = source.slice(start, end).replace(/\s+/g, " ");
    const mention = { start: start + growth, end: start + growth + placeholder.length, original, identity };
    growth += placeholder.length - (end - start);
    identity.confidence = Math.max(identity.confidence, confidence);
    identity.mentions.push(mention);
    return mention;
  });
  const identities = [...byPlaceholder.values()].sort((a, b) => a.confidence - b.confidence);
  for (const identity of identities) {
    const distinct = new Map(identity.mentions.toReversed().map(({ original }) => [folded(original), original]));
    identity.spellings = [...distinct.values()].sort((a, b) => b.length - a.length);
  }
  return { identities, mentions };
}
