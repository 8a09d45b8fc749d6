# From the repository's root: docker build -f deploy/Dockerfile -t codeer-bot .
FROM python:3.11-slim-bookworm AS build
WORKDIR /source
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY bot bot
COPY storage storage
RUN python -m venv /opt/codeer-bot \
    && /opt/codeer-bot/bin/pip install --no-cache-dir --constraint constraints.txt '.[postgres]'

FROM python:3.11-slim-bookworm
RUN useradd --uid 10001 --user-group --no-create-home --home-dir /data codeer \
    && install -d -o codeer -g codeer -m 700 /data
COPY --from=build /opt/codeer-bot /opt/codeer-bot
ENV PATH=/opt/codeer-bot/bin:$PATH \
    CODEER_CONFIG=/config/codeer.toml \
    DATABASE_URL=sqlite:////data/codeer.db
USER 10001
WORKDIR /data
VOLUME /data
HEALTHCHECK --start-period=30s \
    CMD ["python", "-c", "import urllib.request as u; u.urlopen('http://127.0.0.1:9464/healthz', timeout=5)"]
ENTRYPOINT ["codeer-bot"]
CMD ["serve"]
