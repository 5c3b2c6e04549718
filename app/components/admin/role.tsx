import { createContext, useContext, type ReactNode } from "react";
import { can, type Permission } from "~/lib/permissions";
import type { User } from "~/lib/users";

export const RoleContext = createContext<Pick<User, "role" | "grants">>({ role: "staff" });

export const useCan = (permission: Permission) => can(useContext(RoleContext), permission);

/** Spares staff a control that would refuse them. It guards nothing: loaders and actions do. */
export function May({ to, children }: { to: Permission; children: ReactNode }) {
  return useCan(to) ? children : null;
}
