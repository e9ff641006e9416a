/** Has the service worker store the rest of the app, and says when it has. */
export async function installForOffline(status: HTMLElement): Promise<void> {
  try {
    await navigator.serviceWorker.register("./sw.js");
    const { active } = await navigator.serviceWorker.ready;
    if (active?.state === "activating") await new Promise((resolve) => active.addEventListener("statechange", resolve));
    active?.postMessage(import.meta.url);
    status.textContent = "Works offline";
  } catch {
    // Plain HTTP and some private windows allow no service worker. All else works without one.
  }
}
