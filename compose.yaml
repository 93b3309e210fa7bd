# Two nodes on PostgreSQL and Redis, behind Caddy, which gets the certificate. See docs/server.md.
services:
  tavla:
    build: .
    restart: unless-stopped
    deploy:
      replicas: 2
    env_file: # any other TAVLA_ setting
      - path: .env
        required: false
    volumes:
      - ./public:/public:ro # ads.txt and .well-known/
    environment:
      TAVLA_DATABASE_URL: postgresql://tavla@postgres/tavla
      PGPASSWORD: ${POSTGRES_PASSWORD:?} # outside the URL, so that it needs no escaping
      TAVLA_PUBLIC_FILES: /public
      TAVLA_REDIS_URL: redis://redis
      TAVLA_PUBLIC_URL: https://${DOMAIN:?}
      TAVLA_TRUSTED_PROXIES: "*" # only Caddy can reach the nodes
    depends_on:
      postgres:
        condition: service_healthy
      redis:
        condition: service_started

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: tavla
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready -h 127.0.0.1 -U tavla
      interval: 3s

  redis:
    image: redis:7.2
    restart: unless-stopped

  caddy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    volumes:
      - certificates:/data
    configs:
      - source: caddy
        target: /etc/caddy/Caddyfile

configs:
  caddy:
    content: |
      (nodes) {
        dynamic a tavla 8400 {
          refresh 2s
        }
        lb_try_duration 5s
      }
      ${DOMAIN:?} {
        respond /metrics 404
        # Both seats of a match have one path, so its hash brings them to one node.
        @table path /api/v1/matches/*/socket
        reverse_proxy @table {
          import nodes
          lb_policy uri_hash
        }
        reverse_proxy {
          import nodes
        }
      }

volumes:
  database:
  certificates:
