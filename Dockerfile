FROM python:3.12-slim

# FriBiDi sets Arabic and Hebrew in the right order, and Noto has the rarer scripts.
RUN apt-get update \
    && apt-get install -y --no-install-recommends fontconfig fonts-noto-core libfribidi0 \
    && rm -rf /var/lib/apt/lists/*

COPY pyproject.toml constraints.txt README.md LICENSE /src/
COPY bot /src/bot
COPY cogs /src/cogs
COPY migrations /src/migrations
COPY rules /src/rules
RUN pip install --no-cache-dir -c /src/constraints.txt /src \
    && useradd --system --uid 999 goat \
    && install -d -o goat -m 700 /data

USER goat
# The database's default place becomes /data/twisted-goat/campaigns.db, for every command.
ENV XDG_DATA_HOME=/data
VOLUME /data
ENTRYPOINT ["twisted-goat"]
CMD ["run", "--no-demo", "--paced"]
