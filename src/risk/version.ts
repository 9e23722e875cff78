/** Raise this whenever a change can alter a stored record: servers assessed by another version are assessed again. */
export const ENGINE_VERSION = '1';
