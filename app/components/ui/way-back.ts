import { createContext, useContext } from "react";
import { asLastSeen } from "~/lib/local-path";

/** The address of the back-office list that was last looked at, with its search and page. */
export const LastList = createContext<string | null>(null);

export const useWayBack = (to: string) => asLastSeen(to, useContext(LastList));
