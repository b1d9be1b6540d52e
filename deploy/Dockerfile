# From the repository's root:
#   docker build -f deploy/Dockerfile -t dragontable .
#   docker run -d -p 8642:8642 -v dragontable:/data dragontable
# For another port inside the container use -e DRAGONTABLE_PORT=..., which the health check can see, and not --port.

FROM python:3.11-slim AS build
COPY . /source
RUN python -m venv /opt/dragontable \
    && /opt/dragontable/bin/pip install --no-cache-dir -c /source/constraints.txt "/source[postgres]"

FROM python:3.11-slim
RUN useradd --system --uid 10001 dragontable && install -d -o dragontable -m 700 /data
COPY --from=build /opt/dragontable /opt/dragontable
ENV PATH=/opt/dragontable/bin:$PATH \
    DRAGONTABLE_HOST=0.0.0.0 \
    DRAGONTABLE_PORT=8642 \
    DRAGONTABLE_DATA=/data \
    NUMBA_CACHE_DIR=/data/cache
USER dragontable
VOLUME /data
EXPOSE 8642
HEALTHCHECK CMD no_proxy='*' python -c \
    "import urllib.request; urllib.request.urlopen('http://127.0.0.1:${DRAGONTABLE_PORT}/healthz')"
ENTRYPOINT ["dragontable"]
CMD ["serve"]
