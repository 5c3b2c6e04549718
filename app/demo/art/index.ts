export { drawProduct } from "./product-views";
export { drawScene } from "./scene";
