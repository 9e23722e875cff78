/** Set this to the day of any change that can alter a stored record: servers with an earlier one are assessed again. */
export const ENGINE_VERSION = '2026.12.25';
