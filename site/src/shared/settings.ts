// The only thing that is stored. It holds no text, and nothing that would leave a name readable another day.

export interface Settings {
  heatMap: boolean;
  hideNames: boolean;
}

const NAME = "pith-settings";
const VERSION = 1;

function stored(): Partial<Record<keyof Settings, unknown>> {
  try {
    const saved = JSON.parse(localStorage.getItem(NAME) ?? "");
    return saved.version === VERSION ? saved : {};
  } catch {
    return {}; // there are none, or storage is turned off
  }
}

const saved = stored();
const current: Settings = {
  heatMap: saved.heatMap === true,
  hideNames: saved.hideNames === true,
};

export const settings: Readonly<Settings> = current;

export function changeSettings(changes: Partial<Settings>): void {
  Object.assign(current, changes);
  try {
    localStorage.setItem(NAME, JSON.stringify({ version: VERSION, ...current }));
  } catch {
    // They still hold until the page closes.
  }
}
