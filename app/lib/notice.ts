/** A short message about what just happened, shown as a toast. */
export interface Notice {
  id: string;
  type: "success" | "info" | "warning" | "error";
  message: string;
}
