export const SAMPLE_ADMIN = "admin@example.com";
export const SAMPLE_STAFF = "staff@example.com";
export const SAMPLE_CUSTOMER = "customer@example.com";
