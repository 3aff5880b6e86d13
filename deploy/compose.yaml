# Exa with PostgreSQL and Temporal on one machine. docs/deployment.md says what .env needs.
name: exa

services:
  exa:
    build: ..
    restart: unless-stopped
    init: true
    # Your own id, so that it can read your kubeconfig.
    user: ${EXA_USER:-1000}
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    stop_grace_period: 30s
    ports: ["127.0.0.1:18004:18004"]
    # Any further setting, such as a model's key.
    env_file: [{ path: .env, required: false }]
    environment:
      KUBECONFIG: /etc/exa/kubeconfig
      EXA_DATABASE_URL: postgres://exa:${POSTGRES_PASSWORD:?Put one in deploy/.env}@postgres/exa
      EXA_SECRET_KEY: ${EXA_SECRET_KEY:?Put one in deploy/.env}
      EXA_SERVER_KEY: ${EXA_SERVER_KEY:?Put one in deploy/.env}
      EXA_TEMPORAL_HOST: temporal:7233
    volumes:
      - exa:/var/lib/exa
      - type: bind
        source: ${EXA_KUBECONFIG_FILE:-./kubeconfig}
        target: /etc/exa/kubeconfig
        read_only: true
        bind: { create_host_path: false }
    depends_on:
      postgres: { condition: service_healthy }
      temporal: { condition: service_healthy }

  postgres:
    image: pgvector/pgvector:pg18
    restart: unless-stopped
    environment:
      POSTGRES_USER: exa
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ["postgres:/var/lib/postgresql"]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=exa]
      interval: 5s
      retries: 12

  # Temporal's single-process server. It asks for no credential, so it has no published port.
  temporal:
    image: temporalio/temporal:1.7.0
    restart: unless-stopped
    command: [server, start-dev, --ip=0.0.0.0, --headless, --db-filename=/home/temporal/temporal.db]
    # It would report its version and usage to its makers.
    environment: { TEMPORAL_VERSION_CHECK_DISABLED: "1" }
    volumes: ["temporal:/home/temporal"]
    healthcheck:
      test: [CMD, temporal, operator, namespace, describe, --namespace=default]
      interval: 5s
      retries: 12

volumes:
  exa:
  postgres:
  temporal:
