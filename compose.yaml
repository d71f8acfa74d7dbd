# `docker compose up -d --build` runs the bot on SQLite. For PostgreSQL, see docs/hosting.md.
services:
  bot:
    build: .
    restart: unless-stopped
    env_file: .env
    environment:
      METRICS_PORT: "9131"
      METRICS_HOST: 0.0.0.0 # the container's own loopback cannot be reached from outside it
    ports:
      - "127.0.0.1:${METRICS_PORT:-9131}:9131"
    volumes:
      - data:/data
    healthcheck:
      test: ["CMD", "python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:9131/health', timeout=5)"]
      interval: 30s
      timeout: 10s
      start_period: 2m
    depends_on:
      postgres:
        condition: service_healthy
        required: false

  postgres:
    profiles: [postgres]
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: thirtyone
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "thirtyone"]
      interval: 5s
      start_period: 1m

volumes:
  data:
  postgres:
