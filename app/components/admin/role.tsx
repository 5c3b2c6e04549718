import { createContext, useContext, type ReactNode } from "react";
import type { Role } from "~/lib/users";

export const RoleContext = createContext<Role>("staff");

export const useIsAdmin = () => useContext(RoleContext) === "admin";

/** Spares staff a control that would refuse them. It guards nothing: loaders and actions do. */
export function AdminOnly({ children }: { children: ReactNode }) {
  return useIsAdmin() ? children : null;
}
