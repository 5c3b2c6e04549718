export const BULK_ACTIONS = {
  publish: "Publish",
  draft: "Make drafts",
  category: "Set the category",
  collect: "Add to a collection",
  uncollect: "Take out of a collection",
  delete: "Delete",
  restore: "Restore",
};

export type BulkAction = keyof typeof BULK_ACTIONS;

export interface BulkChange {
  action: BulkAction;
  /** The category's slug or the collection's name, for the actions that need one. */
  value: string;
}
