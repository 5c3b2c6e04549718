import { z } from "zod";
import { ROLES, type User } from "~/lib/users";

export const userShape = z
  .object({ _id: z.string(), name: z.string(), email: z.string(), role: z.enum(ROLES) })
  .meta({ id: "User" });

export function toUser({ id, name, email, role }: User): z.infer<typeof userShape> {
  return { _id: String(id), name, email, role };
}
