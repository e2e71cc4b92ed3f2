# The whole site on one Linux machine. docs/deploying.md is the guide.

x-service: &service
  restart: unless-stopped
  logging:
    driver: local

x-site: &site
  <<: *service
  image: jass
  pull_policy: never
  init: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  networks: [back]
  environment:
    SECRET_KEY: ${SECRET_KEY:?see env.example}
    DATABASE_URL: postgres://jass:${POSTGRES_PASSWORD:?see env.example}@postgres:5432/jass
    REDIS_URL: redis://:${REDIS_PASSWORD:?see env.example}@redis:6379/0
    JASS_PROXIES: "1"
    JASS_HOSTS: ${JASS_DOMAIN:?see env.example}
    JASS_SITE_URL: https://${JASS_DOMAIN}
    JASS_STUN_URLS: stun:${JASS_DOMAIN}:3478
    JASS_TURN_URLS: turn:${JASS_DOMAIN}:3478,turn:${JASS_DOMAIN}:3478?transport=tcp
    JASS_TURN_SECRET: ${JASS_TURN_SECRET:?see env.example}
    JASS_METRICS_TOKEN: ${JASS_METRICS_TOKEN:-}
    JASS_MAX_SOCKETS: ${JASS_MAX_SOCKETS:-}
    JASS_CONTACT: ${JASS_CONTACT:-}
    JASS_MAIL_HOST: ${JASS_MAIL_HOST:-}
    JASS_MAIL_PORT: ${JASS_MAIL_PORT:-}
    JASS_MAIL_USER: ${JASS_MAIL_USER:-}
    JASS_MAIL_PASSWORD: ${JASS_MAIL_PASSWORD:-}
    JASS_MAIL_FROM: ${JASS_MAIL_FROM:-}
  depends_on:
    migrate: {condition: service_completed_successfully}
    redis: {condition: service_started}

x-web: &web
  <<: *site
  command: python manage.py serve --web-only --host 0.0.0.0
  networks: [front, back]
  ulimits:
    nofile: 65536
  healthcheck:
    test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/readyz')"]
    interval: 15s
    timeout: 10s
    start_period: 60s

services:
  proxy:
    <<: *service
    image: caddy:2
    ports: ["80:80", "443:443", "443:443/udp"]
    networks: [front]
    environment:
      JASS_DOMAIN: ${JASS_DOMAIN}
      JASS_UPSTREAMS: web1:8000 web2:8000
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

  web1: *web
  web2: *web

  migrate:
    <<: *site
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    command: python manage.py migrate --no-input
    restart: "no"
    depends_on:
      postgres: {condition: service_healthy}

  hard:
    <<: *site
    command: celery --quiet -A jasssite.celery worker -Q celery --concurrency ${JASS_HARD_PROCESSES:-2}

  reviews:
    <<: *site
    command: celery --quiet -A jasssite.celery worker -Q reviews --concurrency ${JASS_REVIEW_PROCESSES:-1}

  analysis:
    <<: *site
    command: celery --quiet -A jasssite.celery worker -Q analysis --concurrency 1

  slow:
    <<: *site
    command: celery --quiet -A jasssite.celery worker -Q slow --concurrency 2

  beat:
    <<: *site
    command: celery --quiet -A jasssite.celery beat --scheduler celery.beat:Scheduler

  postgres:
    <<: *service
    image: postgres:15
    # By default a failed statement is logged with its values, which may be a deal or a line of chat.
    command: postgres -c log_min_error_statement=panic -c log_error_verbosity=terse
    networks: [back]
    shm_size: 256mb
    environment:
      POSTGRES_USER: jass
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username jass
      interval: 5s
      start_period: 60s

  redis:
    <<: *service
    image: redis:7
    # Nothing in it needs to outlive a restart.
    command: [redis-server, --save, "", --requirepass, "${REDIS_PASSWORD}"]
    networks: [back]

  turn:
    <<: *service
    image: coturn/coturn:4.6
    # Docker would start a forwarder for each of the relay's thousands of ports.
    network_mode: host
    # Left to itself, coturn starts without a file that it cannot read, as a relay for anyone to anywhere.
    entrypoint:
      - sh
      - -c
      - |
        if ! grep -q '^use-auth-secret' /etc/coturn/turnserver.conf; then
          echo "Cannot read turnserver.conf, or it lacks use-auth-secret. Try: chmod 644 turnserver.conf" >&2
          exit 1
        fi
        exec turnserver -c /etc/coturn/turnserver.conf "$$@"
      - turnserver
    command:
      - --realm=${JASS_DOMAIN}
      - --external-ip=${JASS_PUBLIC_IP:?see env.example}
      - --static-auth-secret=${JASS_TURN_SECRET}
    volumes:
      - ./turnserver.conf:/etc/coturn/turnserver.conf:ro

networks:
  front:
    # Without it, every IPv6 visitor arrives from Docker's own address, and they all share one rate limit.
    enable_ipv6: true
  back:

volumes:
  certificates:
  database:
