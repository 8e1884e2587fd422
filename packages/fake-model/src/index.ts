export type { Reply, ToolCall } from './reply.js';
export type { ModelMessage, ModelRequest } from './request.js';
export { startFakeModel, type Exchange, type FakeModel, type FakeModelOptions, type Script } from './server.js';
export type { Rule } from './rules.js';
export { awaitRequests, startScriptedModel } from './scripted.js';
