# The trace server, with the command line and the examples beside it. compose.yaml shows how to run each.
FROM node:24-slim AS build
WORKDIR /source
COPY . .
RUN npm run setup \
  && npm run bundle \
  && mkdir /packed \
  && npm pack . ./packages/server --pack-destination /packed \
  && npm install --global --prefix /installed /packed/*.tgz

FROM node:24-slim
COPY --from=build /installed /opt/llm-gate
COPY examples /app/examples
ENV PATH=/opt/llm-gate/bin:$PATH
RUN install -d -o node -g node /data
USER node
WORKDIR /app
EXPOSE 8000
# Beyond loopback, the server starts only with LLM_GATE_SERVER_TOKEN set.
CMD ["llm-gate-server", "--host", "0.0.0.0", "--data-dir", "/data"]
