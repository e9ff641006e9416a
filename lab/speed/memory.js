import { readFileSync } from "node:fs";

/** The most memory that a running process has had resident, in MB. Only Linux tells. */
export function peakOf(pid) {
  try {
    return Math.round(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1] * 1.024e-3);
  } catch {
    return undefined;
  }
}
