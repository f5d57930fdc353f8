# From the repository's root: docker build --file deploy/Dockerfile --tag escalafon .
FROM python:3.12-slim-bookworm AS build
WORKDIR /source
RUN python -m venv /opt/escalafon && pip install --no-cache-dir "uv==0.14.0"
COPY pyproject.toml uv.lock README.md LICENSE ./
RUN uv export --quiet --frozen --no-dev --no-emit-project --extra postgres --output-file locked.txt \
    && uv pip install --python /opt/escalafon/bin/python --compile-bytecode --requirements locked.txt
COPY core core
COPY storage storage
COPY mail mail
COPY bot bot
RUN uv pip install --python /opt/escalafon/bin/python --compile-bytecode --no-deps .

FROM python:3.12-slim-bookworm
# Debian keeps only the newest version of a package, so a pin would break the build.
# hadolint ignore=DL3008
RUN apt-get update \
    && apt-get install --yes --no-install-recommends libarchive13 \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --user-group --home-dir /data --no-create-home escalafon \
    && install -d -o escalafon -g escalafon -m 700 /data
COPY --from=build /opt/escalafon /opt/escalafon
ENV PATH=/opt/escalafon/bin:$PATH ESCALAFON_DATA=/data
USER 10001:10001
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=60s --timeout=30s --start-period=60s CMD ["escalafon", "health"]
ENTRYPOINT ["escalafon"]
CMD ["serve"]
