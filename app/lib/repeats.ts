/** A form that is sent again carries the same value here, so that the shop acts on it once. */
export const REPEAT_KEY = "idempotency-key";
