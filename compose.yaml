# Two instances on PostgreSQL, behind nginx at http://127.0.0.1:8000.
# No Docker engine has run this file. tests/installing tries its settings on a real server.
#
#   echo "POSTGRES_PASSWORD=$(openssl rand -hex 16)" >> .env
#   docker compose up --build --wait

name: neu

x-instance: &instance
  build: .
  restart: unless-stopped
  environment:
    NEU_DATABASE_URL: postgresql://neu@database/neu
    # Apart from the URL, so that it may hold any character.
    PGPASSWORD: &password ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD, in .env for example.}
    # The number of proxies in front. Only nginx can reach the instances.
    NEU_TRUSTED_PROXIES: "1"
    NEU_REGISTRATION_KEY: ${NEU_REGISTRATION_KEY:-}
  depends_on:
    database: { condition: service_healthy }

services:
  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: neu
      POSTGRES_DB: neu
      POSTGRES_PASSWORD: *password
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the server that first sets the database up listens on a socket alone.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=neu]
      interval: 5s
      start_period: 30s

  neu-1: *instance
  neu-2: *instance

  proxy:
    image: nginxinc/nginx-unprivileged:stable-alpine
    restart: unless-stopped
    ulimits:
      nofile: 45000 # As deploy/nginx.conf asks for.
    ports:
      - 127.0.0.1:8000:8080
    volumes:
      - ./deploy/nginx.conf:/etc/nginx/nginx.conf:ro
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8080/healthz"]
      interval: 10s
    depends_on:
      neu-1: { condition: service_healthy }
      neu-2: { condition: service_healthy }

volumes:
  database:
