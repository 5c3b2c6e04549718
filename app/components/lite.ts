import { createContext } from "react";

/** Whether this visitor is saving data: no scripts, no fonts, and small pictures. */
export const Lite = createContext(false);
