import { counted } from "./dom.js";

/** An adult's usual speed with non-fiction. */
const WORDS_A_MINUTE = 240;

export function countWords(text: string): number {
  const word = /\S+/g;
  let count = 0;
  while (word.test(text)) count++;
  return count;
}

/** Such as "62 of 1,480 words · 6 minutes saved". */
export function describeSaving(summaryWords: number, sourceWords: number): string {
  const words = `${summaryWords.toLocaleString("en")} of ${counted(sourceWords, "word")}`;
  const minutes = Math.round((sourceWords - summaryWords) / WORDS_A_MINUTE);
  if (minutes < 1) return words;
  const time = minutes < 120 ? counted(minutes, "minute") : counted(Math.round(minutes / 60), "hour");
  return `${words} · ${time} of reading saved`;
}
