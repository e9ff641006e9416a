/**
 * Returns the function that ends a line so that the next can follow it. A hyphen there may belong to the word or to
 * the typesetter, and the rest of the document is the dictionary that says which.
 */
export function lineJoiner(lines: string[]): (above: string, below: string) => string {
  const words = new Set<string>();
  lines.forEach((line, i) => {
    const found: string[] = line.toLowerCase().match(/\p{L}+(?:-\p{L}+)*/gu) ?? [];
    const whole = found.slice(lines[i - 1]?.endsWith("-") ? 1 : 0, line.endsWith("-") ? -1 : undefined);
    for (const word of whole) {
      const parts = word.split("-");
      words.add(word);
      for (let p = 1; p < parts.length; p++) words.add(`${parts[p - 1]}-${parts[p]}`).add(`${parts[p - 1]}-`);
    }
  });

  return (above, below) => {
    if (/\S[—–/]$|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}。、，]$/u.test(above.slice(-2))) return above;
    if (!/\S[-‐]$/.test(above.slice(-2))) return `${above} `;
    const head = /\p{L}*(?=.$)/u.exec(above.slice(-40))?.[0] ?? "";
    const tail = /^\p{L}*/u.exec(below)?.[0] ?? "";
    const [first, second] = [head.toLowerCase(), tail.toLowerCase()];
    if (!head || !tail || words.has(`${first}-${second}`)) return above;
    if (words.has(first + second)) return above.slice(0, -1);
    if (/^(and|or)$/.test(tail)) return `${above} `; // "short- and long-term"
    const isWord = (part: string) => part.length > 3 && words.has(part);
    const isCompound =
      tail !== second || ((isWord(first) || words.has(`${first}-`)) && first.length > 2 && isWord(second));
    return isCompound ? above : above.slice(0, -1);
  };
}
