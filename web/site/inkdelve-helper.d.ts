export * from "./inkdelve.js";
export { default } from "./inkdelve.js";
