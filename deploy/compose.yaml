# Three servers on one PostgreSQL, behind nginx at http://localhost:8642. No Docker engine has run this file.
#   export POSTGRES_PASSWORD=...
#   docker compose -f deploy/compose.yaml up -d --build
# To upgrade while people play, one server at a time:
#   docker compose -f deploy/compose.yaml build
#   for each in one two three; do docker compose -f deploy/compose.yaml up -d --wait --no-deps $each; done

name: dragontable

x-server: &server
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  environment:
    DRAGONTABLE_DATABASE: postgresql://dragontable@postgres/dragontable
    DRAGONTABLE_TRUSTED_PROXIES: 172.28.64.10
    DRAGONTABLE_PUBLIC_URL: ${DRAGONTABLE_PUBLIC_URL:-}
    PGPASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD}
  depends_on:
    postgres:
      condition: service_healthy
  restart: unless-stopped

services:
  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: dragontable
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD}
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, dragontable]
      interval: 2s
      retries: 30
    volumes:
      - postgres:/var/lib/postgresql/data
    restart: unless-stopped

  # The addresses are fixed, because nginx looks a name up only when it starts.
  one:
    <<: *server
    networks: {default: {ipv4_address: 172.28.64.11}}
  two:
    <<: *server
    networks: {default: {ipv4_address: 172.28.64.12}}
  three:
    <<: *server
    networks: {default: {ipv4_address: 172.28.64.13}}

  proxy:
    image: nginx:stable
    networks: {default: {ipv4_address: 172.28.64.10}}
    ports:
      - "8642:80"
    volumes:
      - ./compose.nginx.conf:/etc/nginx/conf.d/default.conf:ro
    restart: unless-stopped

networks:
  default:
    ipam:
      config:
        - subnet: 172.28.64.0/24
          ip_range: 172.28.64.128/25

volumes:
  postgres:
