import { button, h } from "./dom.js";

export interface Tab {
  label: string;
  panel: HTMLElement;
}

/** A row of tabs, of which the first is open. `change` is told of each choice, the first included. */
export function tabList<T extends Tab>(tabs: T[], change: (tab: T) => void): HTMLElement {
  const buttons = tabs.map(({ label, panel }, index) => {
    Object.assign(panel, { id: `view-${index}`, role: "tabpanel", ariaLabel: label });
    const tab = button(label, () => open(index), { role: "tab" });
    tab.setAttribute("aria-controls", panel.id);
    tab.onkeydown = ({ key }) => {
      const next = { ArrowLeft: index + tabs.length - 1, ArrowRight: index + 1, Home: 0, End: tabs.length - 1 }[key];
      if (next === undefined) return;
      open(next % tabs.length);
      buttons[next % tabs.length]?.focus();
      return false;
    };
    return tab;
  });
  function open(chosen: number): void {
    for (const [index, tab] of buttons.entries()) {
      Object.assign(tab, { ariaSelected: String(index === chosen), tabIndex: index === chosen ? 0 : -1 });
      (tabs[index] as T).panel.hidden = index !== chosen;
    }
    change(tabs[chosen] as T);
  }
  open(0);
  return h("div", { role: "tablist", ariaLabel: "Views" }, ...buttons);
}
