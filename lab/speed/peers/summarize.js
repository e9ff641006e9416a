// Summarizes a JSON list of texts with the peer named, for rouge.py.

import { json } from "node:stream/consumers";
import * as peers from "./summarizers.js";

const summarize = await { ...peers }[process.argv[2]]();
const summaries = [];
for (const text of await json(process.stdin)) summaries.push(await summarize(text));
console.log(JSON.stringify(summaries));
