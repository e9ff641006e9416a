// Times a feature in Node, in a process of its own. Each line in names one run's files, and each line out is its time.

import { readFile } from "node:fs/promises";
import { createInterface } from "node:readline";
import { timer } from "./features.js";

const time = await timer(process.argv[2], readFile);
for await (const line of createInterface(process.stdin))
  console.log(JSON.stringify(await time(JSON.parse(line).paths)));
