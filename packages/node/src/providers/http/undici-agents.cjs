// undici's entry point also sets up fetch, WebSocket, caches and mocks, which would delay every run's first call.
const Dispatcher = require('undici/lib/dispatcher/dispatcher.js');
// A proxy's tunnel needs it.
Dispatcher.prototype.connect = require('undici/lib/api/api-connect.js');

exports.Agent = require('undici/lib/dispatcher/agent.js');
exports.EnvHttpProxyAgent = require('undici/lib/dispatcher/env-http-proxy-agent.js');
