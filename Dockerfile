FROM python:3.11-slim

COPY . /tmp/source
RUN python3 -m pip install --no-cache-dir --constraint /tmp/source/constraints.txt '/tmp/source[postgres]' \
    && rm -r /tmp/source \
    && useradd --uid 10001 --no-create-home turntable \
    && install -d -o turntable -g turntable /data

USER turntable
WORKDIR /data
ENV TURNTABLE_DATABASE=/data/turntable.db
VOLUME /data

ENTRYPOINT ["turntable"]
CMD ["run"]
