// Run before the tests, so that none spends its time limit on it and no two draw it at once.
import { seededDemo } from "./server";

await seededDemo();
