export const BULK_ACTIONS = {
  publish: "Publish",
  draft: "Make drafts",
  category: "Set the category",
  collect: "Add to a collection",
  uncollect: "Take out of a collection",
  lasts: "Set how long they last",
  delete: "Delete",
  restore: "Restore",
};

export type BulkAction = keyof typeof BULK_ACTIONS;

export interface BulkChange {
  action: BulkAction;
  /** The category's slug, the collection's name or the days, for the actions that need one. */
  value: string;
}
