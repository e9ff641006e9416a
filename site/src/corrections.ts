// Each function returns new corrections, so that the old ones can be brought back.

import type { Corrections } from "./shared/names.js";

/** Makes spellings that differ only in case or spacing equal, as they are to Pith. */
export const folded = (term: string) => term.replace(/\s+/g, " ").trim().toLowerCase();

function without(list: readonly string[], terms: readonly string[]): string[] {
  const unwanted = new Set(terms.map(folded));
  return list.filter((term) => !unwanted.has(folded(term)));
}

export function keeping(old: Corrections, terms: string[]): Corrections {
  return { ...old, hide: without(old.hide, terms), keep: [...without(old.keep, terms), ...terms] };
}

export function hiding(old: Corrections, terms: string[]): Corrections {
  return { ...old, keep: without(old.keep, terms), hide: [...without(old.hide, terms), ...terms] };
}

/** Gives each group of spellings a placeholder of its own. */
export function grouping(old: Corrections, groups: string[][]): Corrections {
  const others = old.groups.map((group) => without(group, groups.flat()));
  return { ...old, groups: [...others.filter((group) => group.length > 0), ...groups] };
}
