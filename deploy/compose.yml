# Two replicas in Socket Mode, on PostgreSQL. Beside this file, put:
#   .env                 the bot's secrets, and POSTGRES_PASSWORD (letters and digits, since it goes into a URL)
#   config/codeer.toml   with any prompt files that it names
name: codeer-bot

services:
  bot:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    env_file: .env
    environment:
      DATABASE_URL: postgresql://codeer:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}@database/codeer
    volumes:
      - ./config:/config:ro
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    init: true
    restart: unless-stopped
    stop_grace_period: 30s
    deploy:
      replicas: 2
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:15
    environment:
      POSTGRES_USER: codeer
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - database:/var/lib/postgresql/data
    restart: unless-stopped
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, codeer]
      interval: 5s
      retries: 12

volumes:
  database:
