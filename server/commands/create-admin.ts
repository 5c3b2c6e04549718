import { readableCode } from "~/domain/random";
import { SetupError } from "~/lib/config";
import { email } from "~/lib/schemas/fields";
import { loadConfig } from "~/workflows/startup/environment";
import { closeShop, openShop } from "~/workflows/startup/open";
import { makeAdmin } from "~/workflows/users/admins";
import type { Command } from "./command";

export const createAdmin: Command = {
  summary: "Makes an admin, or resets one's password. Uses ADMIN_PASSWORD, or prints a new one.",
  operands: ["EMAIL"],

  async run([typed]) {
    const address = email.safeParse(typed).data;
    if (!address) throw new SetupError(`"${typed}" is not an email address`);

    const config = loadConfig();
    const password = config.admin.password ?? readableCode(16).toLowerCase();
    openShop(config);
    await makeAdmin(address, password);
    closeShop();

    console.log(`${address} is an admin of the ${config.mode} shop.`);
    console.log(
      config.admin.password ? "The password is ADMIN_PASSWORD." : `Password: ${password}`,
    );
  },
};
