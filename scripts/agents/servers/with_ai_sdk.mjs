import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { convertToModelMessages, stepCountIs, streamText, tool } from "ai";
import { z } from "zod";

const model = createOpenAICompatible({ name: "local", baseURL: "http://127.0.0.1:28400/v1" })("scripted");
const find_order = tool({
  inputSchema: z.object({ order_id: z.string() }),
  execute: async ({ order_id }) => `${order_id} shipped`,
});

createServer(async (request, response) => {
  if (request.method !== "POST") return response.end();
  const { messages, context } = await json(request);
  streamText({
    model,
    system: `The customer's plan is ${context?.plan ?? ""}.`,
    messages: await convertToModelMessages(messages),
    tools: { find_order },
    stopWhen: stepCountIs(5),
    maxRetries: 0,
  }).pipeUIMessageStreamToResponse(response, { onError: (error) => error.message });
}).listen(28401, "127.0.0.1");
