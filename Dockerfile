FROM node:24-bookworm AS build
WORKDIR /source
COPY . .
RUN node scripts/run.mjs turbo run build
RUN node scripts/assemble.mjs @exaops/image /opt/exa
# Temporal ships its Rust source, and a binary for every system.
RUN cd /opt/exa/node_modules/@temporalio/core-bridge && rm -r sdk-core releases/*-darwin releases/*-msvc

FROM node:24-bookworm-slim
# For `exa k8s git-patch`, over HTTPS.
RUN apt-get update && apt-get install --yes --no-install-recommends ca-certificates git && rm -rf /var/lib/apt/lists/*
COPY --from=build /opt/exa /opt/exa
# OpenShift runs it under any user id, in group 0.
RUN ln -s /opt/exa/node_modules/@exaops/cli/dist/main.js /usr/local/bin/exa && install -d -o 1000 -g 0 -m 770 /var/lib/exa
# It writes only under these two, so the root can be read-only.
ENV EXA_HOME=/var/lib/exa HOME=/tmp EXA_LISTEN_HOST=0.0.0.0 NODE_ENV=production
USER 1000
EXPOSE 18004
HEALTHCHECK CMD ["node", "-e", "fetch('http://127.0.0.1:18004/readyz').then((reply) => process.exit(reply.ok ? 0 : 1))"]
ENTRYPOINT ["exa"]
CMD ["server"]
