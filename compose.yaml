services:
  goat:
    build: .
    env_file: .env
    volumes:
      - campaigns:/data
    # Docker cannot wait between restarts, and Discord resets a token after 1,000 logins in a day.
    restart: on-failure:10
    stop_grace_period: 20s
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL

volumes:
  campaigns:
