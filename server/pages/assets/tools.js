// Calls to the server's tools, for both pages.
function replyIn(result) {
  if (!result.isError) return result.structuredContent;
  const refusal = new Error(result.content[0].text);
  refusal.questions = result._meta?.["anchormatch/error"]?.questions ?? [];
  throw refusal;
}

// The structured reply, however long the work takes. A refusal is thrown.
async function callTool(name, given) {
  for (;;) {
    const reply = replyIn(await outside.call(name, given));
    if (!reply.pending) return reply;
  }
}

async function readPages(request) {
  const pages = [];
  for (let offset = 0; offset !== null; offset = pages.at(-1).next_offset ?? null) {
    pages.push(await callTool("page_read", { request: { ...request, offset } }));
  }
  return pages;
}
