# In this folder:  docker compose run --rm escalafon init,  then  docker compose up --detach
#
# SQLite is the default. For PostgreSQL, first write a file named .env here, with mode 600:
#   COMPOSE_PROFILES=postgres
#   POSTGRES_PASSWORD=<letters and digits only: openssl rand -hex 24>
name: escalafon

services:
  escalafon:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    restart: unless-stopped
    init: true
    stop_grace_period: 30s
    environment:
      ESCALAFON_DATABASE_URL: ${POSTGRES_PASSWORD:+postgresql://escalafon:${POSTGRES_PASSWORD}@postgres/escalafon}
    volumes:
      - data:/data
    read_only: true
    tmpfs:
      - /tmp
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local
    depends_on:
      postgres:
        condition: service_healthy
        required: false

  postgres:
    image: postgres:17
    profiles: [postgres]
    restart: unless-stopped
    environment:
      POSTGRES_USER: escalafon
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=escalafon]
      interval: 5s
      retries: 12

volumes:
  data:
  postgres:
