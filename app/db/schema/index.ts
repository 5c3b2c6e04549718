export * from "./accounts";
export * from "./carts";
export * from "./catalogue";
export * from "./orders";
export * from "./payments";
export * from "./pricing";
export * from "./stock";
export * from "./system";
