import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Uint8ArrayReader, Uint8ArrayWriter, ZipReader } from "@zip.js/zip.js";

for (const browser of ["chrome", "firefox"]) {
  test(`the ${browser} zip has its icons, and asks for no site at install`, async () => {
    const zip = new Uint8Array(readFileSync(`dist/extension/pith-${browser}.zip`));
    const entries = await new ZipReader(new Uint8ArrayReader(zip)).getEntries();
    const file = async (name) =>
      Buffer.from(await entries.find((entry) => entry.filename === name).getData(new Uint8ArrayWriter()));
    const manifest = JSON.parse(await file("manifest.json"));
    assert.equal(manifest.manifest_version, 3);
    assert.equal(manifest.version, JSON.parse(readFileSync("package.json")).version);
    const panel = browser === "chrome" ? ["sidePanel"] : [];
    assert.deepEqual(manifest.permissions, ["activeTab", "scripting", "contextMenus", ...panel]);
    for (const field of ["host_permissions", "content_scripts", "web_accessible_resources"])
      assert.ok(!manifest[field]);
    assert.ok(manifest.commands._execute_action.suggested_key.default);
    for (const size of [16, 32, 48, 128]) assert.equal((await file(manifest.icons[size])).readUInt32BE(16), size);
  });
}

test("web-ext lint finds no error, and warns only of the readers' libraries", () => {
  const options = ["--source-dir=dist/extension/firefox", "--output=json", "--no-config-discovery"];
  const env = { ...process.env, NO_UPDATE_NOTIFIER: "1" };
  const { errors, warnings, notices } = JSON.parse(
    spawnSync("node_modules/.bin/web-ext", ["lint", ...options], { env }).stdout,
  );
  // They run in a worker, where there is no DOM to write to, under a policy that forbids eval.
  const isOfLibrary = ({ code, file }) =>
    /^(UNSAFE_VAR_ASSIGNMENT|DANGEROUS_EVAL)$/.test(code) && /^assets\/(?!worker)/.test(file);
  assert.deepEqual(
    [...errors, ...warnings.filter((warning) => !isOfLibrary(warning)), ...notices].map(
      ({ code, file }) => `${code} ${file}`,
    ),
    [],
  );
});
