import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { temporaryDirectory } from "../../support/node/temporary-directory.js";

const SCRIPT = fileURLToPath(new URL("../../../scripts/lint.d/layers.py", import.meta.url));

/** Runs the check on a project that has only this one file. */
function check(path, text) {
  const root = temporaryDirectory();
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), text);
  return spawnSync("python3", [SCRIPT, path], { cwd: root, encoding: "utf8" });
}

test("the layer check allows a file to use its own folder and those below", () => {
  for (const [path, text] of [
    [
      "server/room/a.cpp",
      '#include "server/room/a.hpp"\n#include "common/game/step.hpp"\n#include <vector>',
    ],
    [
      "client-web/src/ui/cards/a.ts",
      'import { b } from "../b.ts";\nimport type { C } from "../../state/c.ts";',
    ],
  ]) {
    const { status, stderr } = check(path, text);
    assert.deepEqual({ status, stderr }, { status: 0, stderr: "" });
  }
});

test("the layer check names an include or import that points up or sideways", () => {
  for (const [path, text, used] of [
    ["server/match/a.cpp", '#include "server/room/room.hpp"', "server/room/room.hpp"],
    ["server/feed/a.cpp", "#include <server/store/store.hpp>", "server/store/store.hpp"],
    ["server/net/a.cpp", '#include "common/protocol/errors.hpp"', "common/protocol/errors.hpp"],
    ["server/cli/a.cpp", '#include "tests/support/wait.hpp"', "tests/support/wait.hpp"],
    ["bots/load/a.cpp", '#include "server/base/time.hpp"', "server/base/time.hpp"],
    ["common/game/a.hpp", '#include "server/base/time.hpp"', "server/base/time.hpp"],
    ["client-web/src/net/a.ts", 'import {\n  b,\n} from "../ui/b.ts";', "client-web/src/ui/b.ts"],
    [
      "client-web/src/pages/play/a.ts",
      'await import("../replay/b.ts");',
      "client-web/src/pages/replay/b.ts",
    ],
  ]) {
    const { status, stderr } = check(path, text);
    assert.equal(status, 1, path);
    assert.ok(stderr.includes(`may not use ${used}`), stderr);
  }
});

test("the layer check fails on a folder that is in no layer", () => {
  const { status, stderr } = check("server/new/a.cpp", "");
  assert.equal(status, 1);
  assert.match(stderr, /in no layer/);
});
