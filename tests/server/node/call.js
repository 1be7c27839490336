// node call.js SERVER CALLS, both as JSON. Prints the results, which the SDK checks against the output schemas.
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";

const [server, calls] = process.argv.slice(2).map((text) => JSON.parse(text));
const client = new Client({ name: "test", version: "1" });
await client.connect(
  server.url
    ? new StreamableHTTPClientTransport(new URL(server.url), { requestInit: { headers: server.headers } })
    : new StdioClientTransport(server),
);
await client.listTools();
const results = [];
for (const [name, args] of calls) {
  const options = { timeout: 300_000, onprogress() {} };
  results.push(await client.callTool({ name, arguments: args }, undefined, options));
}
await client.close();
console.log(JSON.stringify(results));
