services:
  referee:
    build: .
    image: referee
    pull_policy: build
    env_file: .env
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    mem_limit: 256m
    logging:
      driver: local # rotates, which Docker's default does not
    # To reach /healthz, /readyz and /metrics from this machine:
    # ports: ["127.0.0.1:8080:8080"]
