import { parseArgs } from "node:util";
import { SetupError } from "~/lib/config";
import { Refusal } from "~/lib/refusal";
import { backup, rebuild, restore } from "./commands/backup";
import { exportCommand, importCommand } from "./commands/catalogue";
import type { Command } from "./commands/command";
import { createAdmin } from "./commands/create-admin";
import { doctor } from "./commands/doctor";
import { moveMedia } from "./commands/move-media";
import { start } from "./commands/start";

const COMMANDS: Record<string, Command> = {
  start,
  "create-admin": createAdmin,
  import: importCommand,
  export: exportCommand,
  backup,
  restore,
  "restore-from-bucket": rebuild,
  doctor,
  "move-media": moveMedia,
};

function synopsis(name: string, { operands = [], flags = [] }: Command): string {
  return ["shea", name, ...operands, ...flags.map((flag) => `[--${flag}]`)].join(" ");
}

function help(): string {
  const entries = Object.entries(COMMANDS).map(
    ([name, command]) => `  ${synopsis(name, command)}\n      ${command.summary}`,
  );
  return ["Commands:", ...entries].join("\n");
}

async function run([name = "help", ...args]: string[]): Promise<void> {
  if (name === "help" || name === "-h" || [name, ...args].includes("--help"))
    return console.log(help());

  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (!command) throw new SetupError(`There is no command "${name}".\n\n${help()}`);

  const { positionals, values } = parseArgs({ args, strict: false });
  const flags = Object.keys(values);
  const isRight =
    positionals.length === (command.operands?.length ?? 0) &&
    flags.every((flag) => command.flags?.includes(flag));
  if (!isRight) throw new SetupError(`Usage: ${synopsis(name, command)}`);

  await command.run(positionals, new Set(flags));
}

export async function main(args: string[]): Promise<void> {
  try {
    await run(args);
  } catch (error) {
    const isExpected = error instanceof SetupError || error instanceof Refusal;
    console.error(isExpected ? error.message : error);
    process.exit(1);
  }
}
