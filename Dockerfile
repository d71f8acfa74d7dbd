FROM python:3.11-slim
RUN apt-get update \
    && apt-get install --yes --no-install-recommends \
        fontconfig libfribidi0 fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji \
    && rm -rf /var/lib/apt/lists/*
COPY . /source
RUN pip install --no-cache-dir --constraint /source/constraints.txt "/source[postgres]" \
    && useradd --system thirtyone && install --directory --owner thirtyone /data
USER thirtyone
WORKDIR /data
VOLUME /data
# Docker waits a minute at most between restarts, which is over Discord's 1,000 logins a day.
# So a bot that fails holds its container for two minutes first. A stop is passed on at once.
CMD ["sh", "-c", "trap 'kill $!; wait $!; exit' TERM INT; thirtyone run & wait $! || { sleep 120 & wait $!; exit 1; }"]
