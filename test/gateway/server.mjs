// The official server over stdio, in whichever revision the client speaks.
import { Server } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';

const calls = [];
const text = (value) => ({ content: [{ type: 'text', text: JSON.stringify(value) }] });

serveStdio(() => {
  const server = new Server({ name: 'fixture', version: '1' }, { capabilities: { tools: { listChanged: true } } });
  server.setRequestHandler('tools/list', () => ({
    tools: ['noop', 'calls', 'run', 'wipe', 'pid', 'exit', 'announce'].map((name) => ({
      name,
      inputSchema: { type: 'object' },
    })),
  }));
  server.setRequestHandler('tools/call', async ({ params: { name, _meta } }, context) => {
    if (name === 'noop') return { content: [] };
    if (name === 'calls') return text(calls);
    if (name === 'exit') process.exit(7);
    if (name === 'announce') await server.sendToolListChanged();
    if (name === 'pid') {
      setInterval(() => {}, 1000);
      return text(process.pid);
    }
    if (_meta?.progressToken !== undefined) {
      await context.mcpReq.notify({
        method: 'notifications/progress',
        params: { progressToken: _meta.progressToken, progress: 1 },
      });
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
    calls.push(name);
    return text(name);
  });
  return server;
});
