# No Docker engine has built this file. tests/installing runs the commands that are in it.
#
#   docker build --tag neu .
#   docker run --publish 127.0.0.1:8000:8000 --volume neu:/data neu

FROM python:3.13-slim
ENV PIP_NO_CACHE_DIR=1 PIP_ROOT_USER_ACTION=ignore PYTHONUNBUFFERED=1

WORKDIR /src
COPY pyproject.toml README.md LICENSE openapi.yaml ./
COPY migrations migrations
COPY sdk sdk
COPY service service
RUN pip install ".[postgres]"

# Without NEU_DATABASE_URL, the database is the SQLite file /data/neu.db.
RUN useradd --uid 10001 --home-dir /data --create-home neu
USER 10001
WORKDIR /data
VOLUME /data

EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=8s --start-period=30s \
    CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
CMD ["neu-server", "serve", "--host", "0.0.0.0", "--port", "8000"]
