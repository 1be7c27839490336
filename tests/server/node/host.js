// A host for MCP Apps, on the official app-bridge. The test bundles it, and gives it `askServer`.
import { AppBridge, PostMessageTransport } from "@modelcontextprotocol/ext-apps/app-bridge";

const CAPABILITIES = { serverTools: {}, updateModelContext: { text: {} }, message: { text: {} } };
// What hosts allow a page that declares nothing.
const POLICY = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:";

window.showApp = async ({ html, input, result, context }) => {
  const frame = document.body.appendChild(document.createElement("iframe"));
  document.body.style.margin = 0;
  frame.sandbox = "allow-scripts";
  frame.style = "display: block; width: 100%; height: 150px; border: 0";
  const bridge = new AppBridge(null, { name: "test", version: "1" }, CAPABILITIES, { hostContext: context });
  const hear = (name) => async ({ content }) => ((window[name] = content[0].text), {});
  window.bridge = bridge;
  bridge.oncalltool = (params) => window.askServer(params.name, params.arguments);
  bridge.onupdatemodelcontext = hear("modelContext");
  bridge.onmessage = hear("userMessage");
  bridge.onrequestdisplaymode = async ({ mode }) => ({ mode });
  bridge.onsizechange = ({ height }) => (frame.style.height = `${height}px`);
  bridge.oninitialized = async () => {
    await bridge.sendToolInput({ arguments: input });
    await bridge.sendToolResult(result);
  };
  await bridge.connect(new PostMessageTransport(frame.contentWindow, frame.contentWindow));
  frame.srcdoc = html.replace("<head>", `<head><meta http-equiv="Content-Security-Policy" content="${POLICY}">`);
};
