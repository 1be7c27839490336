// What lies outside the page in a browser: the server of `anchormatch review --web`.
const outside = (() => {
  async function post(path, body = {}, secret = sessionStorage.getItem("secret")) {
    const headers = { Authorization: `Bearer ${secret}`, "Content-Type": "application/json" };
    const response = await fetch(path, { method: "POST", headers, body: JSON.stringify(body) }).catch(() => {
      throw new Error("The command has stopped. Run it again: the answers that were saved are kept.");
    });
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  }

  return {
    isHost: false,

    // The link's token works once, so it is traded for a secret that outlasts a reload.
    async open() {
      const token = location.hash.slice(1);
      history.replaceState(null, "", "/");
      if (token) sessionStorage.setItem("secret", (await post("/open", {}, token)).secret);
      return { given: await post("/opening"), result: {} };
    },

    call: (name, given) => post("/call", { name, arguments: given }),
    async inform() {},
    finish: (summary) => post("/done", { summary }),
  };
})();
