export const MARKDOWN_HINT =
  "Start a line with ## for a heading, or with - for a list. **Two stars** make words bold.";
