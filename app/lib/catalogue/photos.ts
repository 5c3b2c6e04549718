/** In one form. */
export const MOST_PHOTOS = 300;

export interface PhotoOutcome {
  /** Of its file, or as it was typed since. */
  name: string;
  /** Missing if it could not be stored. */
  key?: string;
  addedTo?: { productId: number; name: string };
  problem?: string;
}
