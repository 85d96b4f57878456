# By default, one bot on SQLite. docs/hosting.md says how the profile `postgres` is used.
x-bot: &bot
  build: .
  volumes:
    - games:/data
  init: true
  restart: unless-stopped
  healthcheck:
    test: [CMD, python3, -c, "import urllib.request; urllib.request.urlopen('http://127.0.0.1:9100/healthz')"]
    start_period: 1m

x-settings: &settings
  DISCORD_TOKEN: ${DISCORD_TOKEN:?put DISCORD_TOKEN=<token> in .env}
  TURNTABLE_DATABASE: ${CONTAINER_DATABASE:-/data/turntable.db}
  PGPASSWORD: ${POSTGRES_PASSWORD:-}
  TURNTABLE_METRICS: "127.0.0.1:9100"
  TURNTABLE_REQUESTS_A_SECOND: ${TURNTABLE_REQUESTS_A_SECOND:-}
  TURNTABLE_EMOJIS: ${TURNTABLE_EMOJIS:-}
  TURNTABLE_WORKERS: ${TURNTABLE_WORKERS:-}
  TURNTABLE_PRIVACY_URL: ${TURNTABLE_PRIVACY_URL:-}
  TURNTABLE_KEEP_DAYS: ${TURNTABLE_KEEP_DAYS:-}

services:
  turntable:
    <<: *bot
    environment:
      <<: *settings
      TURNTABLE_SHARDS: ${FIRST_SHARDS:-}

  second:
    <<: *bot
    profiles: [postgres]
    environment:
      <<: *settings
      TURNTABLE_SHARDS: ${SECOND_SHARDS:-}
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17
    profiles: [postgres]
    environment:
      POSTGRES_USER: turntable
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes:
      - postgres:/var/lib/postgresql/data
    restart: unless-stopped
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=turntable]
      interval: 2s
      start_period: 1m

volumes:
  games:
  postgres:
