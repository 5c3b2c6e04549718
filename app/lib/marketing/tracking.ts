/** What a campaign or a platform adds to a link. The server makes every page without these. */
export const TRACKING = /^(utm_\w+|fbclid|igshid|gclid|gbraid|wbraid|gad_\w+|srsltid|ttclid)$/;
