// The built extension in each real browser, behind one interface, for tests and benchmarks.
//
//   browser                 Puppeteer's
//   click(page)             clicks the toolbar button
//   chooseMenuItem(page)    chooses the context menu's item for the selection
//   panel(work, ...args)    evaluates work(window, ...args) for the panel's window
//   press(label)            presses one of the panel's buttons, as a user's gesture
//   leaveTheWeb(page)       goes to one of the browser's own pages
//   paste(page)             pastes into a page's first box, and returns what came

import { resolve } from "node:path";
import { launch, launchFirefox, until } from "../../site/test/browser.js";

const call = (work, window, args) => `(${work})(${window}, ...${JSON.stringify(args)})`;

function focusButton({ document }, label) {
  const buttons = [...document.querySelectorAll("button")];
  buttons.find((button) => button.textContent === label && button.checkVisibility()).focus();
  return true;
}

async function paste(page, press) {
  await page.focus("input");
  await press();
  return until(() => page.$eval("input", (input) => input.value));
}

export async function chromium(folder = "dist/extension/chrome") {
  const browser = await launch([], { pipe: true, enableExtensions: true, defaultViewport: null });
  const extension = await browser.installExtension(resolve(folder));
  const target = (file) =>
    browser.waitForTarget((target) => target.url() === `chrome-extension://${extension.id}/${file}`);
  await target("background.js");
  let opened;
  const panelPage = () => (opened ??= target("sidepanel.html").then((found) => found.asPage()));
  const click = (page) => page.triggerExtensionAction(extension);
  const panel = async (work, ...args) => (await panelPage()).evaluate(call(work, "window", args));
  return {
    browser,
    click,
    panel,
    panelPage,
    leaveTheWeb: (page) => page.goto("chrome://version"),
    paste: (page) => paste(page, () => page.keyboard.press("v", { commands: ["Paste"] })),
    // Nothing can drive Chromium's own menus, so the event is raised by hand. A click gives the access that it would.
    async chooseMenuItem(page) {
      await click(page);
      const selectionText = await page.evaluate(() => getSelection().toString().replace(/\s+/g, " "));
      await (await (await target("background.js")).worker()).evaluate(async (selectionText) => {
        await chrome.contextMenus.update("selection", {}); // fails if there is no such item
        const [tab] = await chrome.tabs.query({ active: true });
        chrome.contextMenus.onClicked.dispatch({ menuItemId: "selection", frameId: 0, selectionText }, tab);
      }, selectionText);
    },
    async press(label) {
      await until(() => panel(focusButton, label));
      await (await panelPage()).keyboard.press("Enter");
    },
  };
}

const FIREFOX_ID = "pith@pith-summarizer";
const FIREFOX_HOST = "5f0c1d52-7a44-4b0e-9c53-0d6f4f1f7e11";

export async function firefox(folder = "dist/extension/firefox") {
  const browser = await launchFirefox({
    args: ["--remote-allow-system-access"],
    defaultViewport: null,
    extraPrefsFirefox: {
      "extensions.webextensions.uuids": JSON.stringify({ [FIREFOX_ID]: FIREFOX_HOST }),
      "extensions.webextOptionalPermissionPrompts": false, // the user agrees
    },
  });
  await browser.installExtension(resolve(folder));
  const send = async (method, parameters) => (await browser.connection.send(method, parameters)).result;
  async function evaluate(context, expression) {
    const reply = await send("script.evaluate", {
      expression: `(async () => JSON.stringify([await ${expression}]))()`,
      target: { context },
      awaitPromise: true,
    });
    if (reply.type !== "success") throw new Error(reply.exceptionDetails.text);
    return JSON.parse(reply.result.value)[0];
  }
  const contexts = async (scope) => (await send("browsingContext.getTree", { "moz:scope": scope })).contexts;
  const [frame] = await contexts("chrome");
  /** Evaluates in the browser's own window. */
  const inFrame = (work, ...args) => evaluate(frame.context, call(work, "window", args));
  // The sidebar cannot be driven, but any tab at the extension's origin can reach it.
  const url = `moz-extension://${FIREFOX_HOST}/page.js`;
  await inFrame((window, url) => void window.gBrowser.addTrustedTab(url), url);
  const helper = await until(async () => (await contexts("content")).find((context) => context.url === url));
  const sidebar = "browser.extension.getViews({ type: 'sidebar' })[0]";
  const panel = (work, ...args) => evaluate(helper.context, call(work, sidebar, args));
  return {
    browser,
    panel,
    paste: (page) =>
      paste(page, () =>
        inFrame((window) => {
          window.gBrowser.selectedBrowser.focus();
          window.goDoCommand("cmd_paste");
        }),
      ),
    leaveTheWeb: () => inFrame((window) => window.openTrustedLinkIn("about:license", "current")),
    click: () =>
      inFrame((window, id) => {
        const { ExtensionParent } = ChromeUtils.importESModule("resource://gre/modules/ExtensionParent.sys.mjs");
        const { extension } = WebExtensionPolicy.getByID(id);
        ExtensionParent.apiManager.global.browserActionFor(extension).triggerAction(window);
      }, FIREFOX_ID),
    async chooseMenuItem(page) {
      const { x, y } = await page.evaluate(() => getSelection().getRangeAt(0).getClientRects()[0].toJSON());
      await page.mouse.click(x + 5, y + 5, { button: "right" });
      await until(() =>
        inFrame(({ document }) => {
          const item = document.querySelector("#contentAreaContextMenu [label='Summarize selection with Pith']");
          item.parentNode.activateItem(item);
          return true;
        }),
      );
    },
    async press(label) {
      await until(() => panel(focusButton, label));
      await inFrame(({ document }) =>
        document.getElementById("sidebar").contentDocument.getElementById("webext-panels-browser").focus(),
      );
      await until(() => panel((window) => window.document.hasFocus()));
      await inFrame((window) => {
        const keyboard = Cc["@mozilla.org/text-input-processor;1"].createInstance(Ci.nsITextInputProcessor);
        keyboard.beginInputTransactionForTests(window);
        const enter = new window.KeyboardEvent("", { key: "Enter", code: "Enter", keyCode: 13 });
        keyboard.keydown(enter);
        keyboard.keyup(enter);
      });
    },
  };
}
