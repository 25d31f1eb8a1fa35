// The official TypeScript client: list the tools, make the given calls, and print what came back.

import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";

const [command, args, calls] = JSON.parse(process.argv[1]);
const client = new Client({ name: "test", version: "1" });
await client.connect(new StdioClientTransport({ command, args, env: process.env, cwd: "/" }));
const names = (await client.listTools()).tools.map((tool) => tool.name);
const results = {};
for (const [name, given] of Object.entries(calls)) {
  results[name] = (await client.callTool({ name, arguments: given })).structuredContent;
}
await client.close();
console.log(JSON.stringify([names, results]));
