import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { startDemo } from "../../support/server";

test("the purchase in docs/api.md runs against the demo", async () => {
  const demo = await startDemo();
  onTestFinished(demo.stop);
  const [, script] = readFileSync("docs/api.md", "utf8").match(/```sh\n(.*?)```/s);

  const { stdout } = await promisify(execFile)(
    "bash",
    ["-ec", script.replace("http://127.0.0.1:3000", demo.url)],
    {
      env: { PATH: process.env.PATH },
    },
  );
  expect(JSON.parse(stdout)).toMatchObject({ status: "Processing", isPaid: true });
});
