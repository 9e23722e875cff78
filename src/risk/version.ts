/** Raise this with any change that can alter a stored record. It is compared as text, and earlier records are redone. */
export const ENGINE_VERSION = '2026-12-31.01';
