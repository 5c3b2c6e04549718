import type { ReactNode } from "react";
import { renderToString } from "react-dom/server";
import type { PersonalPart } from "~/lib/visitor";
import { MarkPart, type Redraw } from "./personal";

/** No one's text can pass for it, since React and Markdown both escape "<". */
const EDGE = <template data-edge="" />;
const EDGE_HTML = renderToString(EDGE);

const asHtml =
  (redraw: Redraw): PersonalPart["htmlFor"] =>
  (visitor) => {
    const own = redraw(visitor);
    return own && renderToString(own);
  };

/** For the server, to find the personal parts of one page as it renders it. */
export function partFinder() {
  const redraws: Redraw[] = [];

  function mark(shown: ReactNode, redraw: Redraw) {
    redraws.push(redraw);
    return (
      <>
        {EDGE}
        {shown}
        {EDGE}
      </>
    );
  }

  return {
    marking: (page: ReactNode) => <MarkPart.Provider value={mark}>{page}</MarkPart.Provider>,

    /** Takes the marks out of the finished page, and says where they were. */
    unmark(marked: string): { html: string; parts: PersonalPart[] } {
      const pieces = marked.split(EDGE_HTML);
      let place = 0;
      const ends = pieces.map((piece) => (place += Buffer.byteLength(piece)));
      const parts = redraws.map((redraw, index) => {
        const [start = 0, end = 0] = ends.slice(2 * index);
        return { start, end, htmlFor: asHtml(redraw) };
      });
      return { html: pieces.join(""), parts };
    },
  };
}
