// In Node the class is exported, and no global is touched.

import { load } from "../node.js";
import { Engine } from "./engine.js";

export { Summarizer } from "./summarizer.js";

Engine.load = load;
