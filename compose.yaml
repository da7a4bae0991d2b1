services:
  goat:
    build: .
    env_file: .env
    volumes:
      - campaigns:/data
    # Discord resets a token after 1,000 logins in a day, so the image's --paced spaces these out.
    restart: unless-stopped
    stop_grace_period: 20s
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL

volumes:
  campaigns:
