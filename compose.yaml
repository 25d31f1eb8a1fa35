# See docs/containers.md. Ports are published on this machine alone.

x-tenu: &tenu
  build: .
  image: tenu
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  init: true
  restart: unless-stopped

x-hub: &hub
  <<: *tenu
  profiles: [hub]
  environment:
    TENU_HUB_DATABASE: postgresql://tenu@postgres/tenu
    PGPASSWORD: ${HUB_PASSWORD:-}
    TENU_LLM_URL: ${HUB_LLM_URL:-http://hub-ollama:11434}
    TENU_LLM_REMOTE: "true"
  depends_on:
    postgres: { condition: service_healthy }

services:
  server:
    <<: *tenu
    profiles: [server, ollama]
    environment:
      TENU_VAULT: /vault
      TENU_TZ: ${TZ:-UTC}
    ports: ["127.0.0.1:8377:8377"]
    volumes: ["${VAULT:-./vault}:/vault", "data:/data"]

  ollama:
    image: ollama/ollama
    profiles: [ollama]
    # On the server's loopback, so that it counts as the same machine.
    network_mode: service:server
    volumes: ["models:/root/.ollama"]

  hub:
    <<: *hub
    command: [hub, serve, --host, 0.0.0.0, --behind-proxy, --no-worker]
    ports: ["127.0.0.1:8378:8378"]

  worker:
    <<: *hub
    command: [hub, worker]
    deploy: { replicas: 2 }

  hub-ollama:
    image: ollama/ollama
    profiles: [hub]
    volumes: ["models:/root/.ollama"]

  postgres:
    image: postgres:17
    profiles: [hub]
    restart: unless-stopped
    environment:
      POSTGRES_USER: tenu
      POSTGRES_PASSWORD: ${HUB_PASSWORD:-}
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, tenu]
      interval: 5s
    volumes: ["postgres:/var/lib/postgresql/data"]

volumes:
  data:
  models:
  postgres:
