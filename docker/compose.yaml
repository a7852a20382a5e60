# The server:    docker compose -f docker/compose.yaml up --build
# Load bots:     docker compose -f docker/compose.yaml run --rm --build bots
# Your own bots: docker compose -f docker/compose.yaml run --rm --build --service-ports bot-tools
# The C++ tests: docker compose -f docker/compose.yaml run --rm --build test
# Settings go in docker/.env, one a line: SNAKE_TICK_MS=80
name: snake

x-programs: &programs
  build:
    context: ..
    dockerfile: docker/Dockerfile
    target: server
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  # This allows enough open files for the default of 20,000 connections.
  ulimits:
    nofile: 65536

services:
  server:
    <<: *programs
    # The port is the same inside and out, so that the address the server prints is the one to open.
    ports: ["${SNAKE_PORT:-8080}:${SNAKE_PORT:-8080}"]
    environment:
      SNAKE_PORT: ${SNAKE_PORT:-8080}
    env_file:
      - path: .env
        required: false
    volumes: ["data:/data"]
    restart: unless-stopped
    logging:
      driver: local

  # This has no depends_on, with which "run" would rebuild and replace the server that people are playing on.
  bots:
    <<: *programs
    profiles: [bots]
    entrypoint: [snake-bots, load, --url, "ws://server:${SNAKE_PORT:-8080}/ws"]
    command: [--players, "40", --seconds, "20"]
    healthcheck:
      disable: true

  bot-tools:
    <<: *programs
    profiles: [bot-tools]
    build:
      context: ..
      dockerfile: docker/Dockerfile
      target: bot-tools
    init: true
    ports: ["127.0.0.1:8080:8080"]
    volumes: ["../../mybot:/mybot"]
    tmpfs: [/tmp]

  test:
    profiles: [test]
    build:
      context: ..
      dockerfile: docker/Dockerfile
      target: test

volumes:
  data:
