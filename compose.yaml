services:
  turntable:
    build: .
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?put DISCORD_TOKEN=<token> in .env}
    volumes:
      - games:/data
    init: true
    restart: unless-stopped

volumes:
  games:
