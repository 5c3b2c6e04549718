// Loaded into a server with --import. Its clock stands at whatever time CLOCK_FILE holds.
import { readFileSync } from "node:fs";

Date.now = () => Number(readFileSync(process.env.CLOCK_FILE, "utf8"));
