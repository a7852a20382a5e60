# Build from the project's root: docker build -f docker/Dockerfile -t snake .
ARG BASE=debian:bookworm-slim

# Each stage copies only the files that it uses, so that a change to any other file does not run it again.
FROM ${BASE} AS package-list
COPY scripts/packages.txt /all.txt
RUN grep -E '^(build|test) ' /all.txt >/packages.txt

FROM ${BASE} AS toolchain
WORKDIR /snake
COPY scripts/common.sh scripts/install scripts/
COPY --from=package-list /packages.txt scripts/
RUN bash scripts/install build test && apt-get clean && rm -r /var/lib/apt/lists/*

FROM toolchain AS build
COPY CMakeLists.txt CMakePresets.json tsconfig.json ./
COPY scripts/build scripts/jobs scripts/
COPY scripts/packaging/CMakeLists.txt scripts/packaging/
COPY cmake cmake
COPY common common
COPY client-web client-web
COPY server server
COPY bots bots
# A ZIP download loses the scripts' modes.
RUN chmod +x scripts/* && scripts/build release
# The final image installs the packages that own the libraries which the programs link.
RUN objdump -p build/release/bin/snake-server build/release/bin/snake-bots \
    | awk '$1 == "NEEDED" { print "*-linux-gnu*/" $2 }' | xargs dpkg-query --search \
    | cut -d: -f1 | sort -u >build/runtime-packages

FROM build AS test
COPY scripts/test scripts/
COPY tests tests
RUN chmod +x scripts/test && scripts/build test
ENTRYPOINT ["scripts/test", "cpp"]

FROM ${BASE} AS programs
COPY --from=build /snake/build/runtime-packages /tmp/
# snake-bots checks certificates against the authorities in ca-certificates.
RUN apt-get update -qq && xargs apt-get install -q --yes --no-install-recommends ca-certificates </tmp/runtime-packages \
    && apt-get clean && rm -r /var/lib/apt/lists/* /tmp/runtime-packages \
    && useradd --uid 10001 --no-create-home --shell /usr/sbin/nologin snake \
    && install --directory --owner snake --group snake /data
COPY --from=build /snake/build/release/bin/snake-server /snake/build/release/bin/snake-bots /usr/local/bin/
ENV SNAKE_HOST=0.0.0.0 SNAKE_IN_CONTAINER=1

# A shell for bot authors, with all that the starters need. Node.js finds a module only in a folder called node_modules.
FROM programs AS bot-tools
RUN apt-get update -qq && apt-get install -q --yes --no-install-recommends curl nodejs node-ws python3-websockets \
    && apt-get clean && rm -r /var/lib/apt/lists/* \
    && mkdir /node_modules && cp -rL /usr/share/nodejs/ws /node_modules/
USER 10001
ENV SNAKE_DATA_DIR=/tmp/data
WORKDIR /mybot
CMD ["bash"]

FROM programs AS server
USER 10001
ENV SNAKE_DATA_DIR=/data
VOLUME /data
WORKDIR /data
EXPOSE 8080
HEALTHCHECK --interval=5s --timeout=4s --start-period=5s CMD ["snake-server", "healthcheck"]
ENTRYPOINT ["snake-server"]
