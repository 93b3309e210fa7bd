FROM node:22-bookworm-slim AS node

FROM python:3.12-slim-bookworm AS build
COPY --from=node /usr/local/bin/node /usr/local/bin/
COPY --from=node /usr/local/lib/node_modules /usr/local/lib/node_modules
RUN ln -s ../lib/node_modules/npm/bin/npm-cli.js /usr/local/bin/npm
COPY . /source
RUN python -m venv /app && /app/bin/pip install --constraint /source/constraints.txt /source

FROM python:3.12-slim-bookworm
COPY --from=build /app /app
RUN useradd --system tavla && install -d -o tavla /data
USER tavla
ENV PATH=/app/bin:$PATH TAVLA_DATA=/data
VOLUME /data
EXPOSE 8400
HEALTHCHECK CMD ["python", "-c", "import urllib.request as u; u.urlopen('http://127.0.0.1:8400/health')"]
CMD ["tavla", "serve", "--host", "0.0.0.0"]
