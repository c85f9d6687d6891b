// undici's entry point also sets up fetch, WebSocket, caches and mocks, which would delay every run's first call.
exports.Agent = require('undici/lib/dispatcher/agent.js');

exports.loadProxyAgent = () => {
  // A tunnel needs this method, which the entry point would have added.
  require('undici/lib/dispatcher/dispatcher.js').prototype.connect = require('undici/lib/api/api-connect.js');
  return require('undici/lib/dispatcher/env-http-proxy-agent.js');
};
