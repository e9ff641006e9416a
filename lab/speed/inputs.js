// The files that are timed, made from the news test articles, on which nothing was tuned.

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { COMMAND, WORK } from "./build.js";
import { FORMATS } from "./formats.js";

const wordsOf = (text) => text.match(/\S+\s*/g);

export class Inputs {
  #middle;

  constructor(data) {
    this.data = data;
    this.news = String(gunzipSync(readFileSync(join(data, "summaries/news-test.jsonl.gz"))))
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).documents[0].text);
    const ranked = this.news.map((text) => ({ text, words: wordsOf(text).length })).sort((a, b) => a.words - b.words);
    this.#middle = ranked.slice(ranked.length / 2 - 15, ranked.length / 2 + 15).map(({ text }) => text);
  }

  /** An article of the median length if the size is "news", or else articles end to end, cut at that many words. */
  text(size, run = 0) {
    if (size === "news") return this.#middle[run];
    const parts = [];
    for (let i = 200 * run, left = size; left > 0; i++) {
      const taken = wordsOf(this.news[i % this.news.length]).slice(0, left);
      parts.push(taken.join(""));
      left -= taken.length;
    }
    return parts.join("\n\n");
  }

  /** The paths of what one run of a feature takes. Each run has other text, so that no cache helps it. */
  async files(feature, size, run) {
    const path = (ending) => `${WORK}/inputs/${size}-${run}${ending}`;
    const made = async (file, make) => {
      if (!existsSync(file)) writeFileSync(file, await make());
      return file;
    };
    const extension = feature in FORMATS ? feature : "txt";
    const whole = await made(path(`.${extension}`), () => FORMATS[extension](this.text(size, run)));
    if (feature === "restore") {
      const anonymize = () => execFileSync(COMMAND, ["anonymize", "--key", path(".key"), whole], { maxBuffer: 1e9 });
      return [await made(path("-hidden.txt"), anonymize), path(".key")];
    }
    if (feature !== "documents") return [whole];
    const words = wordsOf(readFileSync(whole, "utf8"));
    const each = Math.min(1000, size / 2);
    const part = (_, i) => made(path(`-part-${i}.txt`), () => words.slice(i * each, (i + 1) * each).join(""));
    return Promise.all(Array.from({ length: size / each }, part));
  }
}
