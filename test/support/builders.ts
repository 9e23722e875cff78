export const tool = (name: string, description?: string, rest = {}) => ({
  name,
  description,
  inputSchema: { type: 'object' },
  ...rest,
});

export const READ = tool('get_order', 'Get an order by its id.');
export const WRITE = tool('update_note', 'Update the text of a note.');
export const EXECUTE = tool('run_command', 'Run a shell command.');
export const DESTROY = tool('delete_note', 'Permanently delete a note.');
export const PAY = tool('create_refund', 'Refund a payment to the customer.');

export const npm = (identifier: string, rest = {}) => ({
  registryType: 'npm',
  identifier,
  transport: { type: 'stdio' },
  ...rest,
});
export const remote = (url: string, rest = {}) => ({ type: 'streamable-http', url, ...rest });

/** One row of the official registry. */
export function registryEntry(name: string, server = {}, official = {}) {
  const at = '2026-01-05T10:00:00Z';
  return {
    server: { name, description: `The server ${name}.`, version: '1.0.0', ...server },
    _meta: {
      'io.modelcontextprotocol.registry/official': {
        status: 'active',
        publishedAt: at,
        updatedAt: at,
        isLatest: true,
        ...official,
      },
    },
  };
}
