import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { WORK } from "./build.js";

const FILE = `${WORK}/results.json`;

/** The figures so far. Each is saved as it comes, so a run that is stopped loses nothing. */
export class Results {
  #saved = existsSync(FILE) ? JSON.parse(readFileSync(FILE, "utf8")) : {};
  failures = [];

  get(...key) {
    return this.#saved[key.join(" ")];
  }

  /** A measurement that fails leaves no figure, not even an earlier one. */
  async record(key, measure) {
    const name = key.join(" ");
    delete this.#saved[name];
    try {
      this.#saved[name] = await measure();
    } catch (error) {
      this.failures.push(`${name}: ${error.message}`);
    }
    writeFileSync(FILE, JSON.stringify(this.#saved, null, 1));
    const outcome = this.#saved[name] ? `${name} ${JSON.stringify(this.#saved[name])}` : this.failures.at(-1);
    console.error(`${Math.round(process.uptime())} s  ${outcome}`);
  }
}
