// What lies outside a page that a host shows as an MCP App. They talk JSON-RPC through postMessage.
const outside = (() => {
  const PROTOCOL = "2026-01-26";
  const NO_SUCH_METHOD = -32601;
  const root = document.documentElement;
  const replies = new Map();
  const context = {};
  let lastId = 0;
  let capabilities = {};
  let takeInput, takeResult;

  const post = (message) => parent.postMessage({ jsonrpc: "2.0", ...message }, "*");
  const request = (method, params) =>
    new Promise((resolve, reject) => {
      replies.set(++lastId, { resolve, reject });
      post({ id: lastId, method, params });
    });

  function adopt(changes) {
    const { theme, displayMode, availableDisplayModes, containerDimensions } = Object.assign(context, changes);
    if (theme) root.dataset.theme = theme;
    root.classList.toggle("in-chat", displayMode !== "fullscreen" && !containerDimensions?.height);
    root.classList.toggle("can-expand", Boolean(availableDisplayModes?.includes("fullscreen")));
    root.style.setProperty("--host-height", `${containerDimensions?.maxHeight ?? window.screen.availHeight}px`);
  }

  const notifications = {
    "ui/notifications/tool-input": (params) => takeInput(params.arguments ?? {}),
    "ui/notifications/tool-result": (result) => takeResult(result),
    "ui/notifications/tool-cancelled": () =>
      takeResult({ isError: true, content: [{ text: "The call was cancelled." }] }),
    "ui/notifications/host-context-changed": adopt,
  };

  addEventListener("message", ({ source, data }) => {
    if (source !== parent || data?.jsonrpc !== "2.0") return;
    const { id, method, params, result, error } = data;
    if (!method) {
      const reply = replies.get(id);
      replies.delete(id);
      if (error) reply?.reject(new Error(error.message));
      else reply?.resolve(result);
    } else if (id === undefined) notifications[method]?.(params);
    else if (method === "ping" || method === "ui/resource-teardown") post({ id, result: {} });
    else post({ id, error: { code: NO_SUCH_METHOD, message: `No ${method}` } });
  });

  const input = new Promise((resolve) => (takeInput = resolve));
  const firstResult = new Promise((resolve) => (takeResult = resolve));
  const asText = (text) => [{ type: "text", text }];

  return {
    isHost: true,

    // Gives the arguments of the call that the page was opened for, and its result.
    async open() {
      const host = await request("ui/initialize", {
        protocolVersion: PROTOCOL,
        appInfo: { name: "anchormatch", version: "1" },
        appCapabilities: { availableDisplayModes: ["inline", "fullscreen"] },
      });
      capabilities = host.hostCapabilities ?? {};
      adopt(host.hostContext);
      post({ method: "ui/notifications/initialized", params: {} });
      new ResizeObserver(() => {
        const height = Math.ceil(document.body.getBoundingClientRect().height);
        post({ method: "ui/notifications/size-changed", params: { height } });
      }).observe(document.body);
      return { given: await input, result: await firstResult };
    },

    // Through JSON, since postMessage would keep what is undefined.
    call: (name, given) => request("tools/call", { name, arguments: JSON.parse(JSON.stringify(given)) }),

    // The assistant reads the latest of these with the user's next message.
    async inform(text) {
      if (capabilities.updateModelContext) await request("ui/update-model-context", { content: asText(text) });
    },

    async finish(summary) {
      const { isError } = await request("ui/message", { role: "user", content: asText(summary) });
      if (isError) throw new Error("The host did not pass the message on. Your answers are saved.");
    },

    async toggleFullScreen() {
      const wanted = context.displayMode === "fullscreen" ? "inline" : "fullscreen";
      adopt({ displayMode: (await request("ui/request-display-mode", { mode: wanted })).mode });
    },
  };
})();
