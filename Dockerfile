FROM python:3.13-slim AS build
COPY . /source
# The build fetches its own Node for the client. None of that reaches the final image.
RUN python -m venv /opt/gloaming \
    && /opt/gloaming/bin/pip install --no-cache-dir --constraint /source/requirements.lock '/source[postgres]'

FROM python:3.13-slim
RUN useradd --uid 10001 --no-create-home gloaming && install -d -o gloaming -m 700 /data
COPY --from=build /opt/gloaming /opt/gloaming
ENV PATH=/opt/gloaming/bin:$PATH \
    GLOAMING_DATABASE=/data/gloaming.db \
    GLOAMING_HOST=0.0.0.0 \
    GLOAMING_PORT=8000
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --timeout=10s --start-period=20s \
    CMD ["python", "-c", "import http.client as h, os; c = h.HTTPConnection('127.0.0.1', int(os.environ['GLOAMING_PORT'])); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
CMD ["gloaming", "serve"]
